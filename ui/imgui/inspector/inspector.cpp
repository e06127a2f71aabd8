#include "tiller/imgui/inspector.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "actions.hpp"
#include "devices.hpp"
#include "timeline.hpp"
#include "widgets.hpp"

namespace tiller::imgui {
namespace {

using namespace inspect;  // NOLINT(google-build-using-namespace): these are its own parts.

constexpr auto control_lane = Timeline::Source::control;
constexpr float noise_floor = 0.04F;  // Below this a stick gets no lane.
constexpr float deliberate = 0.1F;    // Rising through this, it becomes the control that is explained.

bool section(const char* title) {
    ImGui::Spacing();
    return ImGui::CollapsingHeader(title, ImGuiTreeNodeFlags_DefaultOpen);
}

}  // namespace

class Inspector::Impl final : public Observer {
public:
    explicit Impl(Input& input) : input_(input) { input_.add_observer(*this); }
    ~Impl() override { input_.remove_observer(*this); }

    void watch(const Step& step, Player player) {
        watching_ = true;
        if (player == player_) actions_.add(input_, step, timeline_);
    }

    void explain_with(const Reader* reader) { reader_ = reader; }

    void show(bool* open, ImGuiWindowFlags flags) {
        if (!watching_) actions_.add(input_, input_.last_frame().player(player_), timeline_);
        timeline_.advance(input_.now());
        if (open != nullptr && !*open) return;

        if ((flags & ImGuiWindowFlags_NoResize) == 0)
            ImGui::SetNextWindowSize({em(24), em(42)}, ImGuiCond_FirstUseEver);
        if (ImGui::Begin("Input inspector", open, flags)) {
            ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, em(0.3F));
            ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.3F), em(0.2F)});
            show_player();
            if (section("Actions")) actions_.show(input_, selected_);
            if (section("Devices")) show_devices(input_);
            if (section("Why did that not fire?")) show_reasons();
            if (section("Timeline")) show_timeline();
            ImGui::PopStyleVar(2);
        }
        ImGui::End();
    }

    void on_event(const Event& event) override {
        const Control whole = event.control[Part::whole];
        const ControlType type = input_.catalog().type(whole);
        const Control control = type == ControlType::cross ? event.control : whole;
        const std::string name = lane_prefix(event.device) + control_name(input_, control);
        if (type == ControlType::amount || type == ControlType::motion) {
            timeline_.blip(control_lane, name, event.time, event.time);
            if (control != mouse::motion) latest_ = control;
        } else if (type != ControlType::position && type != ControlType::gyro && type != ControlType::accel) {
            const Vec3 raw =
                type == ControlType::stick ? input_.raw_level(event.device, event.control[Part::whole]) : event.value;
            const float level = (std::min)(1.0F, std::hypot(raw.x, raw.y));
            const float before = timeline_.level(control_lane, name);
            timeline_.set(control_lane, name, event.time, level < noise_floor ? 0 : level);
            if (before < deliberate && level >= deliberate && !clicks_inspector(control)) latest_ = control;
        }
    }

    void on_context(Time time, ContextId context, bool pushed) override {
        timeline_.mark(time, (pushed ? "push " : "pop ") + context_name(context));
    }

    void on_change(Time time, const Change& change) override {
        if (const auto* focus = std::get_if<Focus>(&change)) {
            timeline_.mark(time, focus->focused ? "focus" : "focus lost");
            if (!focus->focused) timeline_.rest(control_lane, "", time);
        } else if (const auto* gone = std::get_if<Disconnect>(&change)) {
            timeline_.mark(time, "unplugged");
            timeline_.rest(control_lane, lane_prefix(gone->device), time);
        }
    }

private:
    /// `key.` or `pad2.`: devices that come and go are numbered as they connect.
    [[nodiscard]] std::string lane_prefix(DeviceHandle id) const {
        const Device* device = input_.device(id);
        const std::string kind{device != nullptr ? input_.catalog().name(device->kind) : "device"};
        const int number = static_cast<int>(id) - static_cast<int>(DeviceHandle::touch);
        return kind + (number > 0 ? std::to_string(number) : "") + '.';
    }

    [[nodiscard]] bool clicks_inspector(Control control) const { return control.kind == DeviceKind::mouse && hovered_; }

    [[nodiscard]] const std::string& context_name(ContextId context) const {
        return input_.profile().contexts[context.index].name;
    }

    void show_player() {
        hovered_ = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
        if (input_.player_count() > 1) {
            int number = player_.number();
            ImGui::SetNextItemWidth(-1);
            if (ImGui::SliderInt("##player", &number, 1, input_.player_count(), "Player %d",
                                 ImGuiSliderFlags_AlwaysClamp)) {
                player_ = Player{number};
                actions_.clear();
                timeline_.rest(Timeline::Source::action, "", input_.now());
            }
        }
        ImGui::TextDisabled("Contexts, top first");
        const auto stack = input_.contexts(player_);
        for (auto context = stack.rbegin(); context != stack.rend(); ++context) {
            chip(context_name(*context), action_color(), true);
        }
        if (!input_.focused()) chip("no focus", control_color(), true);
    }

    [[nodiscard]] std::vector<Explanation> reasons() const {
        if (selected_)
            return reader_ != nullptr ? reader_->explain(*selected_, player_) : input_.explain(*selected_, player_);
        return latest_ ? input_.explain(*latest_, player_) : std::vector<Explanation>{};
    }

    void show_reasons() const {
        const ImU32 faint = ImGui::GetColorU32(ImGuiCol_TextDisabled);
        if (!selected_ && !latest_) {
            paragraph("Press something, or click an action.", faint);
            return;
        }
        for (const Explanation& one : reasons()) {
            if (!one.control.empty()) chip(one.control, one.touched ? control_color() : faint, false);
            const auto& actions = input_.profile().actions;
            if (!selected_ && one.action.index < actions.size())
                chip(actions[one.action.index].name, action_color(), true);
            if (!one.control.empty()) follow(ImGui::CalcTextSize(one.reason.c_str()).x);
            paragraph(one.reason, one.touched ? ImGui::GetColorU32(ImGuiCol_Text) : faint);
        }
    }

    void show_timeline() {
        (frozen_ ? *frozen_ : timeline_).draw();
        if (ImGui::SmallButton(frozen_ ? "Go on###freeze" : "Freeze###freeze")) {
            frozen_ = frozen_ ? std::nullopt : std::optional{timeline_};
        }
    }

    Input& input_;
    const Reader* reader_ = nullptr;
    Player player_{};
    bool watching_ = false;
    bool hovered_ = false;
    ActionTable actions_{input_};
    Timeline timeline_;
    std::optional<Timeline> frozen_;
    std::optional<ActionId> selected_;
    std::optional<Control> latest_;
};

Inspector::Inspector(Input& input) : impl_(std::make_unique<Impl>(input)) {}

Inspector::~Inspector() = default;

void Inspector::show(bool* open, int window_flags) {
    impl_->show(open, window_flags);
}

void Inspector::watch(const Step& step, Player player) {
    impl_->watch(step, player);
}

void Inspector::explain_with(const Reader* reader) {
    impl_->explain_with(reader);
}

}  // namespace tiller::imgui
