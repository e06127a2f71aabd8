#include "tiller/imgui/feed.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cfloat>
#include <optional>
#include <vector>

#include "keys.hpp"
#include "tiller/detail/control_types.hpp"
#include "tiller/detail/menu_role.hpp"

namespace tiller::imgui {
namespace {

/// A part of a stick, or a trigger, which ImGui takes as a key that has a level.
struct Lever {
    ImGuiKey key = ImGuiKey_None;
    Control control{};
    Vec2 direction{1, 0};
};

constexpr auto levers = std::to_array<Lever>({
    {ImGuiKey_GamepadL2, pad::left_trigger},
    {ImGuiKey_GamepadR2, pad::right_trigger},
    {ImGuiKey_GamepadLStickLeft, pad::left_stick, {-1, 0}},
    {ImGuiKey_GamepadLStickRight, pad::left_stick, {1, 0}},
    {ImGuiKey_GamepadLStickUp, pad::left_stick, {0, 1}},
    {ImGuiKey_GamepadLStickDown, pad::left_stick, {0, -1}},
    {ImGuiKey_GamepadRStickLeft, pad::right_stick, {-1, 0}},
    {ImGuiKey_GamepadRStickRight, pad::right_stick, {1, 0}},
    {ImGuiKey_GamepadRStickUp, pad::right_stick, {0, 1}},
    {ImGuiKey_GamepadRStickDown, pad::right_stick, {0, -1}},
});

// Wide, since a worn stick must not scroll a list.
constexpr float lever_deadzone = 0.3F;

struct Modifier {
    ImGuiKey flag = ImGuiKey_None;
    ImGuiKey left = ImGuiKey_None;
    ImGuiKey right = ImGuiKey_None;
};

constexpr auto modifiers = std::to_array<Modifier>({
    {ImGuiMod_Ctrl, ImGuiKey_LeftCtrl, ImGuiKey_RightCtrl},
    {ImGuiMod_Shift, ImGuiKey_LeftShift, ImGuiKey_RightShift},
    {ImGuiMod_Alt, ImGuiKey_LeftAlt, ImGuiKey_RightAlt},
    {ImGuiMod_Super, ImGuiKey_LeftSuper, ImGuiKey_RightSuper},
});

}  // namespace

class Feed::Impl final : public Observer {
public:
    explicit Impl(Input& input) : input_(input), io_(ImGui::GetIO()), last_frame_(input.now()) {
        io_.BackendPlatformName = "tiller";
        io_.AddFocusEvent(input.focused());
        input_.add_observer(*this);
    }

    ~Impl() override {
        input_.remove_observer(*this);
        input_.capture_for_ui(false, false);
        let_go();
        io_.BackendPlatformName = nullptr;
        io_.BackendFlags &= ~ImGuiBackendFlags_HasGamepad;
    }

    void new_frame(float pixel_density, float zoom) {
        IM_ASSERT(pixel_density > 0 && zoom > 0 && "pass 1 for no scaling");
        zoom_ = zoom;
        io_.DisplaySize = (input_.window_size() * (1 / zoom)).as<ImVec2>();
        io_.DisplayFramebufferScale = {pixel_density * zoom, pixel_density * zoom};
        io_.DeltaTime = (std::max)(static_cast<float>(to_seconds(input_.now() - last_frame_)), 1e-6F);
        last_frame_ = input_.now();
        read_levers();
        drop_doubled_text();

        const int keyboard_asked_for = GImGui->WantCaptureKeyboardNextFrame;
        ImGui::NewFrame();
        // ImGui itself would take the keyboard for every drag, and for any window in front, be it a HUD.
        const bool keyboard = io_.WantTextInput || navigates_by(ImGuiConfigFlags_NavEnableKeyboard) ||
                              ImGui::GetTopMostPopupModal() != nullptr;
        input_.capture_for_ui(keyboard_asked_for != -1 ? keyboard_asked_for != 0 : keyboard,
                              io_.WantCaptureMouse && !input_.pointer_locked(),
                              navigates_by(ImGuiConfigFlags_NavEnableGamepad));
    }

    /// ImGui learns where the pointer is only in its next frame, which is too late for a finger or a quick click.
    std::optional<bool> wants_press(Vec2 window_position) override {
        if ((io_.ConfigFlags & ImGuiConfigFlags_NoMouse) != 0 || input_.pointer_locked()) return false;
        if (ImGui::IsAnyMouseDown()) return io_.WantCaptureMouse;
        if (GImGui->WantCaptureMouseNextFrame != -1) return GImGui->WantCaptureMouseNextFrame != 0;
        ImGuiWindow* window = nullptr;
        ImGui::FindHoveredWindowEx((window_position * (1 / zoom_)).as<ImVec2>(), true, &window, nullptr);
        return window != nullptr || !GImGui->OpenPopupStack.empty();
    }

    std::optional<TextInput> wants_text() override {
        const ImGuiPlatformImeData& caret = GImGui->PlatformImeData;
        return TextInput{io_.WantTextInput, Vec2{caret.InputPos.x, caret.InputPos.y} * zoom_,
                         Vec2{1, caret.InputLineHeight} * zoom_};
    }

    void on_text(char32_t character) override {
        typed_.push_back(GImGui->InputEventsNextEventId);
        io_.AddInputCharacter(character);
    }

    void on_event(const Event& event) override {
        const Control control = event.control;
        const bool down = event.value.x != 0;
        if (control.kind == DeviceKind::mouse && input_.pointer_locked()) return;
        if (control == mouse::position) {
            point({event.value.x, event.value.y}, ImGuiMouseSource_Mouse);
        } else if (control[Part::whole] == mouse::wheel) {
            const Vec2 notches = tiller::detail::after(event);
            io_.AddMouseWheelEvent(-notches.x, notches.y);
        } else if (control.kind == DeviceKind::mouse && control.index < ImGuiMouseButton_COUNT) {
            point_at_mouse();
            io_.AddMouseButtonEvent(control.index, down);
        } else if (control.kind != DeviceKind::keyboard && control.kind != DeviceKind::pad) {
            return;
        } else if (down) {
            press(event);
        } else {
            release([&](const Held& held) { return held.device == event.device && held.control == control; });
        }
    }

    void on_change(Time /*time*/, const Change& change) override {
        if (const auto* focus = std::get_if<Focus>(&change)) {
            // ImGui forgets what is down when the focus goes, without taking that for a click.
            io_.AddFocusEvent(focus->focused);
            if (!focus->focused) let_go();
        } else if (const auto* lock = std::get_if<PointerLock>(&change)) {
            lock->locked ? let_go_of_pointer() : point_at_mouse();
        } else if (const auto* gone = std::get_if<Disconnect>(&change)) {
            release([&](const Held& held) { return held.device == gone->device; });
        } else if (const auto* finger = std::get_if<Touch>(&change)) {
            touch(*finger);
        }
    }

private:
    /// The name is kept, so that a change of layout or a second pad cannot leave it down.
    struct Held {
        DeviceHandle device = DeviceHandle::none;
        Control control{};
        ImGuiKey key = ImGuiKey_None;
    };

    /// ImGui shows which item is chosen from the first arrow or d-pad press, until Escape or a click.
    [[nodiscard]] bool navigates_by(ImGuiConfigFlags device) const {
        return io_.NavVisible && (io_.ConfigFlags & device) != 0;
    }

    [[nodiscard]] bool is_down(ImGuiKey key) const { return std::ranges::count(held_, key, &Held::key) != 0; }

    [[nodiscard]] Control role_of(const Event& event) const {
        const Device* device = input_.device(event.device);
        return tiller::detail::menu_role(event.control, input_.profile().confirm,
                                         device != nullptr ? device->family : PadFamily{});
    }

    void press(const Event& event) {
        const ImGuiKey key = event.control.kind == DeviceKind::pad ? detail::imgui_pad_button(role_of(event))
                                                                   : detail::imgui_key(event.control, input_.layout());
        if (key == ImGuiKey_None) return;
        held_.push_back({event.device, event.control, key});
        tell(key);
    }

    template <class Predicate>
    void release(Predicate which) {
        for (auto held = std::ranges::find_if(held_, which); held != held_.end();
             held = std::ranges::find_if(held_, which)) {
            const ImGuiKey key = held->key;
            held_.erase(held);
            tell(key);
        }
    }

    void tell(ImGuiKey key) {
        for (const Modifier& modifier : modifiers) {
            io_.AddKeyEvent(modifier.flag, is_down(modifier.left) || is_down(modifier.right));
        }
        io_.AddKeyEvent(key, is_down(key));
    }

    void point(Vec2 position, ImGuiMouseSource source) {
        io_.AddMouseSourceEvent(source);
        io_.AddMousePosEvent(position.x / zoom_, position.y / zoom_);
    }

    void point_at_mouse() {
        const Vec3 at = input_.raw_level(DeviceHandle::mouse, mouse::position);
        point({at.x, at.y}, ImGuiMouseSource_Mouse);
    }

    /// A button that is let go from nowhere clicks nothing.
    void point_nowhere() { io_.AddMousePosEvent(-FLT_MAX, -FLT_MAX); }

    void let_go() {
        release([](const Held& /*held*/) { return true; });
        let_go_of_pointer();
    }

    void let_go_of_pointer() {
        finger_.reset();
        point_nowhere();
        for (int button = 0; button < ImGuiMouseButton_COUNT; ++button) io_.AddMouseButtonEvent(button, false);
    }

    /// The first finger down is the pointer until it lifts.
    void touch(const Touch& touch) {
        if (!finger_ && touch.phase == TouchPhase::down) finger_ = touch.finger;
        if (finger_ != touch.finger) return;
        point(touch.position, ImGuiMouseSource_TouchScreen);
        if (touch.phase == TouchPhase::cancel) point_nowhere();
        const bool down = touch.phase == TouchPhase::down || touch.phase == TouchPhase::move;
        io_.AddMouseButtonEvent(ImGuiMouseButton_Left, down);
        if (down) return;
        point_nowhere();
        finger_.reset();
    }

    /// A game that also hands the platform's text to ImGui itself would type each character twice.
    void drop_doubled_text() {
        ImVector<ImGuiInputEvent>& queue = GImGui->InputEventsQueue;
        for (int i = queue.Size; i-- > 0 && !typed_.empty();) {
            const ImGuiInputEvent& event = queue[i];
            if (event.Type == ImGuiInputEventType_Text && event.EventId >= first_event_ &&
                std::ranges::count(typed_, event.EventId) == 0)
                queue.erase(&event);
        }
        typed_.clear();
        first_event_ = GImGui->InputEventsNextEventId;
    }

    /// Once a frame, since ImGui would play a stick's many reports out over as many frames.
    void read_levers() {
        for (const Lever& lever : levers) {
            float level = 0;
            for (const Device& device : input_.devices()) {
                if (device.kind != DeviceKind::pad || !device.connected) continue;
                io_.BackendFlags |= ImGuiBackendFlags_HasGamepad;
                const Vec3 raw = input_.raw_level(device.handle, lever.control);
                const float along = (raw.x * lever.direction.x) + (raw.y * lever.direction.y);
                level = (std::max)(level, (along - lever_deadzone) / (1 - lever_deadzone));
            }
            io_.AddKeyAnalogEvent(lever.key, level > 0, level);
        }
    }

    Input& input_;
    ImGuiIO& io_;
    Time last_frame_;
    float zoom_ = 1;
    std::vector<Held> held_;
    ImU32 first_event_ = 0;     // ImGui's number for the first since the last frame.
    std::vector<ImU32> typed_;  // Those among them that are this feed's text.
    std::optional<std::int64_t> finger_;
};

Feed::Feed(Input& input) : impl_(std::make_unique<Impl>(input)) {}

Feed::~Feed() = default;

void Feed::new_frame(float pixel_density, float zoom) {
    impl_->new_frame(pixel_density, zoom);
}

}  // namespace tiller::imgui
