#include "trial.hpp"

#include <algorithm>
#include <cmath>

#include "draw/glyphs.hpp"
#include "draw/levels.hpp"
#include "tiller/detail/action_types.hpp"

namespace tiller::ui::detail {
namespace {

using tiller::detail::has_two_axes;
using tiller::detail::is_analog;

constexpr Time shortest_flash = std::chrono::milliseconds{120};  // So that a pulse can be seen.

std::optional<Control> acting_control(const PlayerControls& controls, const Binding& binding) {
    std::string_view name = binding.control;
    for (const auto* list : {&binding.sequence, &binding.y, &binding.x, &binding.negative, &binding.positive,
                             &binding.down, &binding.left, &binding.right, &binding.up}) {
        if (!list->empty()) name = list->front();
    }
    const Prompt prompt = controls.prompt_for_control(name);
    return prompt.glyphs.empty() ? std::nullopt : std::optional{prompt.glyphs.back().control};
}

std::string context_of(const PlayerControls& controls, const Tuning& tuning) {
    const std::vector<Context>& contexts = controls.input().profile(controls.player()).contexts;
    const auto found = std::ranges::find_if(contexts, [&](const Context& context) {
        return !controls.uses(context.name, tuning.action, tuning.device).empty();
    });
    return (found != contexts.end() ? *found : contexts.front()).name;
}

/// The player's profile with that context on top. It keeps every action, since a binding may read others.
Profile profile_of(const PlayerControls& controls, const std::string& context) {
    const Profile& game = controls.input().profile(controls.player());
    Profile tried{.actions = game.actions,
                  .contexts = game.contexts,
                  .touch = game.touch,
                  .devices = game.devices,
                  .confirm = game.confirm};
    tried.start = game.start;
    std::erase(tried.start, context);
    tried.start.push_back(context);
    return tried;
}

float wrapped(float value, float half_range) {
    return value - (2 * half_range * std::round(value / (2 * half_range)));
}

}  // namespace

Trial::Trial(PlayerControls& controls, const Tuning& tuning)
    : controls_(controls),
      tuning_(tuning),
      settings_(controls.settings()),
      context_(context_of(controls, tuning)),
      type_(action_named(controls, tuning.action).type),
      copy_(profile_of(controls, context_), controls.input().options()),
      action_(copy_.find_action(tuning.action).value()) {
    std::optional<Control> drawn;
    for (const Use& use : controls.uses(context_, tuning.action, tuning.device)) {
        if (!use.prompt.glyphs.empty() && (!drawn || !is_analog(copy_.catalog().type(*drawn))))
            drawn = use.prompt.glyphs.back().control;
    }
    control_ = drawn.value_or(Control{});
    for (const ActionBindings& entry : copy_.profile().contexts[copy_.context(context_).index].bindings) {
        if (entry.action != tuning.action) continue;
        for (const Binding& binding : entry.bindings) {
            if (binding_ == nullptr || acting_control(controls, binding) == control_) binding_ = &binding;
        }
    }
    copy_.push({}, controls.input().layout());
    for (const Device& device : controls.input().devices()) copy_device(device);
    controls.input().add_observer(*this);
}

bool Trial::is_tried(const Device& device) const {
    return (device.kind <= DeviceKind::mouse ? "keyboard" : copy_.catalog().name(device.kind)) == tuning_.device;
}

void Trial::copy_device(const Device& device) {
    const Input& input = controls_.input();
    if (device.handle <= DeviceHandle::touch || !device.connected) return;
    const DeviceHandle twin = devices_[device.handle] = copy_.connect({}, device);
    if (device.kind == DeviceKind::pad) copy_.calibrate(twin, input.calibration(device.handle));
    for (const Control control : input.catalog().controls(device.kind)) {
        const ControlType type = input.catalog().type(control);
        if (!is_analog(type) || !input.catalog().reportable(control) || !device.drives(controls_.player()) ||
            !is_tried(device))
            continue;
        // A level at the moment of connecting says where a control rests, which matters only for a pedal.
        copy_.push(
            {type == ControlType::axis ? Time{} : input.now(), twin, control, input.raw_level(device.handle, control)});
    }
}

Trial::~Trial() {
    controls_.input().remove_observer(*this);
}

bool Trial::shows(const Tuning& tuning) const {
    return tuning == tuning_ && controls_.settings() == settings_;
}

void Trial::on_event(const Event& event) {
    const Device* device = controls_.input().device(event.device);
    if (device == nullptr || !device->drives(controls_.player()) || !is_tried(*device)) return;
    Event copied = event;
    if (const auto known = devices_.find(event.device); known != devices_.end()) copied.device = known->second;
    copy_.push(copied);
}

void Trial::on_change(Time time, const Change& change) {
    if (const auto* connect = std::get_if<Connect>(&change)) {
        devices_[connect->device] = copy_.connect(time, connect->info);
    } else if (const auto* gone = std::get_if<Disconnect>(&change)) {
        copy_.push(time, Disconnect{devices_[gone->device]});
    } else if (std::holds_alternative<Focus>(change) || std::holds_alternative<KeyboardLayout>(change)) {
        copy_.push(time, change);
    }
}

void Trial::on_frame(Time now) {
    const Step& step = copy_.frame(now);
    const bool catching_up = step.number() == 0;  // That step began when the game did.
    switch (type_) {
        case ActionType::button:
            if (step[Button{action_}].pressed() && !catching_up) lit_until_ = now + shortest_flash;
            value_.x = step[Button{action_}].held() || now < lit_until_ ? 1.0F : 0.0F;
            progress_ = step[Button{action_}].progress();
            break;
        case ActionType::axis: value_.x = step[Axis{action_}]; break;
        case ActionType::vector: value_ = step[Vector{action_}]; break;
        case ActionType::amount: value_.x += catching_up ? 0 : step[Amount{action_}]; break;
        case ActionType::motion: value_ = value_ + (catching_up ? Vec2{} : step[Motion{action_}]); break;
        case ActionType::position: break;
    }
}

Vec2 Trial::raw_level() const {
    const Input& input = controls_.input();
    const Control whole = control_[Part::whole];
    Vec2 strongest;
    for (const Device& device : input.devices()) {
        if (device.kind != whole.kind || !device.drives(controls_.player()) || !input.catalog().reportable(whole))
            continue;
        const Vec2 level = calibrated_level(input, device.handle, whole);
        if (length(level) > length(strongest)) strongest = level;
    }
    if (control_.part == Part::whole || has_two_axes(type_)) return strongest;
    return {tiller::detail::axis_of(control_.part) == Part::y ? strongest.y : strongest.x, 0};
}

void Trial::draw_stick(const Ui& ui, Rect area) const {
    const Theme& theme = ui.theme();
    const float radius = (std::min(area.width, area.height) / 2) - 0.4F;
    const auto place = [&](Vec2 level) { return area.centre() + (clamp_length(level) * Vec2{radius, -radius}); };
    ui.canvas.disc(area.centre(), radius, mix(theme.control, theme.accent, 0.2F));
    ui.canvas.disc(area.centre(), radius * tuning_.outer.value_or(1), theme.control);
    ui.canvas.disc(area.centre(), radius * tuning_.deadzone.value_or(0), mix(theme.control, theme.warning, 0.35F));
    ui.canvas.line(place({-1, 0}), place({1, 0}), theme.outline);
    ui.canvas.line(place({0, -1}), place({0, 1}), theme.outline);
    if (type_ == ActionType::vector) ui.canvas.disc(place(value_), 0.36F, theme.active);
    ui.canvas.ring(place(raw_level()), 0.42F, theme.text, 0.1F);
}

void Trial::draw_bar(const Ui& ui, Rect area) const {
    const Theme& theme = ui.theme();
    const bool one_way = copy_.catalog().type(control_) == ControlType::trigger && type_ == ActionType::button;
    const Rect bar = Rect::around(area.centre(), area.width - 1, 1.2F);
    const auto place = [&](float level) {
        const float clamped = std::clamp(level, -1.0F, 1.0F);
        return Vec2{bar.x + (bar.width * (one_way ? clamped : (clamped + 1) / 2)), bar.centre().y};
    };
    const auto band = [&](float reach, Color color) {
        const float left = place(one_way ? 0 : -reach).x;
        ui.canvas.box({left, bar.y, place(reach).x - left, bar.height}, color, 0.15F);
    };
    band(1, mix(theme.control, theme.accent, 0.2F));
    band(tuning_.outer.value_or(1), theme.control);
    band(tuning_.deadzone.value_or(tuning_.threshold.value_or(0)), mix(theme.control, theme.warning, 0.35F));
    if (type_ == ActionType::axis) ui.canvas.disc(place(value_.x), 0.36F, theme.active);
    ui.canvas.ring(place(raw_level().x), 0.42F, theme.text, 0.1F);
}

void Trial::draw_curve(const Ui& ui, Rect area) const {
    constexpr int pieces = 64;
    const Deadzone zone = binding_->deadzone.resolve(control_, copy_.catalog().type(control_));
    const bool clamped = tiller::detail::is_deflection(type_);
    const Rect plot = area.inset(0.6F, 0.6F);
    const auto point = [&](float push) {
        const float result =
            apply_curve(apply_deadzone(push, zone), binding_->curve) * (clamped ? tuning_.sensitivity.value_or(1) : 1);
        return Vec2{plot.x + (plot.width * push), plot.bottom() - (plot.height * std::min(1.0F, result))};
    };
    std::vector<Vec2> points;
    for (int i = 0; i <= pieces; ++i) points.push_back(point(static_cast<float>(i) / pieces));
    ui.canvas.box(area, ui.theme().control);
    ui.canvas.line({plot.x, plot.bottom()}, {plot.right(), plot.y}, ui.theme().outline);
    ui.canvas.path(points, ui.theme().accent, 0.12F);
    ui.canvas.disc(point(std::min(1.0F, length(raw_level()))), 0.3F, ui.theme().active);
}

void Trial::draw_field(const Ui& ui, Rect area) const {
    // At the game's own sensitivity, this much of the control takes the marker from the middle to the edge.
    float travel = 1;  // Seconds at full deflection.
    if (control_[Part::whole] == mouse::motion) travel = 1000;
    if (control_[Part::whole] == mouse::wheel) travel = 10;
    if (control_[Part::whole] == pad::gyro) travel = 90;
    const float sensitivity = tuning_.sensitivity.value_or(tuning_.gyro_sensitivity.value_or(1));
    const float unit = std::max(1e-6F, std::fabs(binding_->scale.x) / sensitivity * travel) / (area.width / 2);

    ui.canvas.box(area, ui.theme().control);
    for (int column = 1; column < 8; ++column) {
        const float x = area.x + (area.width * static_cast<float>(column) / 8);
        ui.canvas.line({x, area.y}, {x, area.bottom()}, with_opacity(ui.theme().outline, 0.5F));
    }
    ui.canvas.line({area.x, area.centre().y}, {area.right(), area.centre().y}, with_opacity(ui.theme().outline, 0.5F));
    const Vec2 marker =
        area.centre() + Vec2{wrapped(value_.x / unit, area.width / 2), wrapped(-value_.y / unit, area.height / 2)};
    ui.canvas.push_clip(area);
    ui.canvas.ring(marker, 0.7F, ui.theme().active, 0.1F);
    ui.canvas.disc(marker, 0.2F, ui.theme().active);
    ui.canvas.pop_clip();
}

void Trial::draw_lamp(const Ui& ui, Rect area) const {
    const bool on = value_.x != 0;
    const float radius = std::min(2.4F, (area.height / 2) - 0.6F);
    ui.canvas.disc(area.centre(), radius, on ? ui.theme().active : ui.theme().control);
    ui.canvas.arc(area.centre(), radius + 0.4F, 0, progress_, ui.theme().accent, 0.25F);
    ui.canvas.text(Rect::around(area.centre(), 4, 2.2F), ui.say(on ? "flag.on" : "flag.off"),
                   {1.1F, on ? ui.theme().panel : ui.theme().faint_text, Align::centre});
}

void Trial::draw(const Ui& ui, Rect area) const {
    if (binding_ == nullptr) return;
    const ControlType type = copy_.catalog().type(control_);
    const bool planar = type == ControlType::stick && has_two_axes(type_);
    const bool travels = tiller::detail::is_distance(type_);

    if (is_analog(type)) {
        Rect legend = area.take_bottom(1.4F, 0.3F);
        Rect hand = legend.take_left(legend.width / 2);
        ui.canvas.ring(hand.take_left(1.2F).centre(), 0.3F, ui.theme().text, 0.1F);
        ui.canvas.text(hand, ui.say("test.raw"), {0.8F, ui.theme().faint_text});
        ui.canvas.disc(legend.take_left(1.2F).centre(), 0.3F, ui.theme().active);
        ui.canvas.text(legend, ui.say("test.result"), {0.8F, ui.theme().faint_text});

        if (planar && area.height < 12) {
            // Too low for one above the other.
            draw_stick(ui, area.take_left(area.width / 2, 0.3F));
            area = Rect::around(area.centre(), area.width, std::min(area.height, area.width));
            travels ? draw_field(ui, area) : draw_curve(ui, area);
            return;
        }
        if (planar) draw_stick(ui, area.take_top(area.height * (travels ? 0.44F : 0.64F), 0.4F));
        if (!planar) draw_bar(ui, area.take_top(3, 0.4F));
        if (type_ != ActionType::button)
            draw_curve(ui, area.take_top(travels ? (area.height - 0.4F) / 2 : std::min(area.height, area.width), 0.4F));
    }
    if (travels) draw_field(ui, area);
    if (type_ == ActionType::button) draw_lamp(ui, area);
}

}  // namespace tiller::ui::detail
