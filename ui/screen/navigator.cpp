#include "navigator.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "draw/titles.hpp"
#include "tiller/detail/menu_role.hpp"
#include "tiller/detail/utf8.hpp"

namespace tiller::ui::detail {
namespace {

constexpr Time repeat_delay = std::chrono::milliseconds{400};
constexpr Time repeat_period = std::chrono::milliseconds{70};
constexpr float stick_on = 0.6F;
constexpr float stick_off = 0.4F;

struct Shortcut {
    std::string_view control;
    Verb verb;
};

// Hints show the first control of a verb on each kind of device.
constexpr auto shortcuts = std::to_array<Shortcut>({
    {"key.up", Verb::up},
    {"key.down", Verb::down},
    {"key.left", Verb::left},
    {"key.right", Verb::right},
    {"key.w", Verb::up},
    {"key.s", Verb::down},
    {"key.a", Verb::left},
    {"key.d", Verb::right},
    {"key.enter", Verb::choose},
    {"key.keypad_enter", Verb::choose},
    {"key.space", Verb::choose},
    {"key.escape", Verb::back},
    {"key.delete", Verb::clear},
    {"key.backspace", Verb::clear},
    {"key.r", Verb::reset},
    {"key.q", Verb::previous_tab},
    {"key.e", Verb::next_tab},
    {"key.page_up", Verb::previous_tab},
    {"key.page_down", Verb::next_tab},
    {"key.tab", Verb::next_tab},
    {"key.home", Verb::previous_group},
    {"key.end", Verb::next_group},
    {"pad.dpad.up", Verb::up},
    {"pad.dpad.down", Verb::down},
    {"pad.dpad.left", Verb::left},
    {"pad.dpad.right", Verb::right},
    {"pad.confirm", Verb::choose},
    {"pad.cancel", Verb::back},
    {"pad.west", Verb::clear},
    {"pad.north", Verb::reset},
    {"pad.start", Verb::apply},
    {"pad.left_shoulder", Verb::previous_tab},
    {"pad.right_shoulder", Verb::next_tab},
    {"pad.left_trigger", Verb::previous_group},
    {"pad.right_trigger", Verb::next_group},
    {"joy.hat0.up", Verb::up},
    {"joy.hat0.down", Verb::down},
    {"joy.hat0.left", Verb::left},
    {"joy.hat0.right", Verb::right},
    {"joy.button0", Verb::choose},
    {"joy.button1", Verb::back},
});

Verb verb_towards(Vec2 stick) {
    if (std::fabs(stick.x) > std::fabs(stick.y)) return stick.x > 0 ? Verb::right : Verb::left;
    return stick.y > 0 ? Verb::up : Verb::down;
}

}  // namespace

Navigator::Navigator(PlayerControls& controls)
    : controls_(controls), by_finger_(controls.input().device_in_use(controls.player()) == DeviceHandle::touch) {
    controls.input().add_observer(*this);
}

Navigator::~Navigator() {
    controls_.input().remove_observer(*this);
}

Command Navigator::take() {
    if (waiting_.empty()) return {};
    Command oldest = std::move(waiting_.front());
    waiting_.pop_front();
    return oldest;
}

void Navigator::flush(bool pointer_too) {
    if (pointer_too) pointer_.flush();
    waiting_.clear();
    repeat_.reset();
}

void Navigator::use_stick(bool on) {
    use_stick_ = on;
    if (!on) set({.control = pad::left_stick}, Verb::none);
}

Prompt Navigator::prompt(Verb verb) const {
    const std::string_view kind = controls_.prompt_device() == "pad"   ? "pad."
                                  : controls_.prompt_device() == "joy" ? "joy."
                                                                       : "key.";
    const auto found = std::ranges::find_if(shortcuts, [&](const Shortcut& shortcut) {
        return shortcut.verb == verb && shortcut.control.starts_with(kind);
    });
    if (found == shortcuts.end()) return {};
    const Device* pad = controls_.pad();
    const ConfirmButton choice = controls_.input().profile(controls_.player()).confirm;
    const bool moved =
        found->control == "pad.west" && pad != nullptr && cancel_button(choice, pad->family) == pad::west;
    return controls_.prompt_for_control(moved ? "pad.east" : found->control);
}

Verb Navigator::verb_of(const Device& device, Control control) const {
    const Input& input = controls_.input();
    control = tiller::detail::menu_role(control, input.profile(controls_.player()).confirm, device.family);
    const std::string name = input.catalog().name(control);
    if (typing_ && control.kind == DeviceKind::keyboard && name != "key.escape") {
        return name.ends_with("enter") ? Verb::apply : name == "key.backspace" ? Verb::clear : Verb::none;
    }
    const auto held = [&](std::string_view key) {
        return input.raw_level(DeviceHandle::keyboard, input.control(key)).x != 0;
    };
    if (name == "key.tab" && held("key.left_alt")) return Verb::none;
    if (name == "key.tab" && (held("key.left_shift") || held("key.right_shift"))) return Verb::previous_tab;
    const auto found = std::ranges::find(shortcuts, name, &Shortcut::control);
    return found == shortcuts.end() ? Verb::none : found->verb;
}

void Navigator::set(const Event& event, Verb verb) {
    const Control control = event.control[Part::whole] == pad::left_stick ? pad::left_stick : event.control;
    if (repeat_ && repeat_->control == control) repeat_.reset();
    if (verb == Verb::none) return;
    const Command command{.verb = verb, .device = event.device};
    waiting_.push_back(command);
    if (verb <= Verb::right || (typing_ && verb == Verb::clear))
        repeat_ = Repeat{command, control, event.time + repeat_delay};
}

void Navigator::follow_stick(const Event& event) {
    const Input& input = controls_.input();
    const Vec3 level = input.raw_level(event.device, pad::left_stick);
    const Vec2 stick = apply_calibration({level.x, level.y}, input.calibration(event.device).left_stick);
    if (stick_verb_ != Verb::none && event.device != stick_owner_) return;  // Another pad, at rest on the desk.

    const bool pushed = length(stick) >= (stick_verb_ == Verb::none ? stick_on : stick_off);
    if (pushed == (stick_verb_ != Verb::none)) return;
    stick_owner_ = event.device;
    stick_verb_ = pushed ? verb_towards(stick) : Verb::none;
    set(event, use_stick_ ? stick_verb_ : Verb::none);
}

void Navigator::follow_trigger(const Event& event) {
    if (!pulled_ && event.value.x >= stick_on) {
        pulled_ = event.control;
        if (!typing_) set(event, verb_of(*controls_.input().device(event.device), event.control));
    } else if (pulled_ == event.control && event.value.x < stick_off) {
        pulled_.reset();
    }
}

bool Navigator::hears(const Device* device) const {
    if (device == nullptr) return false;
    // A pointer that nobody has works whichever screen it is over.
    const bool points = device->kind == DeviceKind::mouse || device->kind == DeviceKind::touch;
    const bool borrowed = device->players == 0 && (points || (alone_ && device->kind == DeviceKind::keyboard));
    return borrowed || device->drives(controls_.player());
}

void Navigator::on_event(const Event& event) {
    const Input& input = controls_.input();
    const Device* device = input.device(event.device);
    if (!hears(device) || device->kind == DeviceKind::touch) return;
    const ControlType type = input.catalog().type(event.control);
    if (type == ControlType::button && event.value.x != 0) by_finger_ = false;
    if (device->kind == DeviceKind::mouse) {
        const Vec3 position = input.raw_level(DeviceHandle::mouse, mouse::position);
        if (!input.pointer_locked()) pointer_.add(event, {position.x, position.y});
    } else if (event.control == pad::left_trigger || event.control == pad::right_trigger) {
        follow_trigger(event);
    } else if (event.control[Part::whole] == pad::left_stick) {
        follow_stick(event);
    } else if (type == ControlType::button || type == ControlType::cross) {
        set(event, event.value.x != 0 ? verb_of(*device, event.control) : Verb::none);
    }
}

void Navigator::on_change(Time /*time*/, const Change& change) {
    // Neither is followed by the release of what was held.
    if (std::holds_alternative<Disconnect>(change) || std::holds_alternative<Focus>(change)) {
        repeat_.reset();
        stick_verb_ = Verb::none;
        pulled_.reset();
    }
    if (const auto* focus = std::get_if<Focus>(&change); focus != nullptr && !focus->focused) pointer_.flush();
    const auto* finger = std::get_if<Touch>(&change);
    if (finger != nullptr && hears(controls_.input().device(DeviceHandle::touch))) {
        by_finger_ = true;
        pointer_.add(*finger);
    }
}

std::optional<TextInput> Navigator::wants_text() {
    // No answer leaves the game's own text input as it is.
    if (!typing_ || (!hears(controls_.input().device(DeviceHandle::keyboard)) && !by_finger_)) return std::nullopt;
    return TextInput{true, {typing_->x, typing_->y}, {typing_->width, typing_->height}};
}

void Navigator::on_text(char32_t character) {
    if (waiting_.empty() || waiting_.back().verb != Verb::type) waiting_.push_back({Verb::type});
    waiting_.back().text += tiller::detail::to_utf8(character);
}

void Navigator::on_frame(Time now) {
    if (!repeat_ || now < repeat_->due || !waiting_.empty()) return;
    ++repeat_->command.repeats;
    repeat_->due = now + repeat_period;
    waiting_.push_back(repeat_->command);
}

}  // namespace tiller::ui::detail
