// A game that a test's script steers from inside the page. It runs a frame only when it is told to.

#include <emscripten/bind.h>
#include <emscripten/html5.h>
#include <emscripten/val.h>

#include <optional>

#include "../conformance/tally.hpp"
#include "tiller/profile_file.hpp"
#include "tiller/web.hpp"

namespace {

using emscripten::val;

class Rig : tiller::Observer {
public:
    void start(const std::string& profile) {
        platform_.reset();
        input_.emplace(tiller::parse_profile(profile).value());
        input_->add_observer(*this);
        platform_.emplace(*input_);
        tally_.emplace(*input_);
        fixed_.emplace(input_->fixed_steps(60, tiller::never));
    }
    void stop() { platform_.reset(); }

    /// What the frame reader and the fixed reader saw.
    val frame() {
        val result = val::object();
        result.set("frame", val::array());
        result.set("fixed", val::array());
        const tiller::Step& frame = platform_->frame();
        tally_->add(frame);
        append_events(frame, result["frame"]);
        for (const tiller::Step& step : fixed_->due()) append_events(step, result["fixed"]);
        return result;
    }

    std::string mismatch(const std::string& expectation) { return tally_->mismatch(expectation); }
    void forget(const std::string& action) { tally_->forget(action); }

    [[nodiscard]] val pads() const {
        val pads = val::array();
        for (const tiller::Device& device : input_->devices().subspan(3)) {
            if (!device.connected) continue;
            val pad = val::object();
            pad.set("kind", std::string{input_->catalog().name(device.kind)});
            pad.set("name", device.name);
            pad.set("id", device.id);
            pad.set("family", static_cast<int>(device.family));
            pads.call<void>("push", pad);
        }
        return pads;
    }
    [[nodiscard]] val size() const { return val::array(std::vector{input_->window_size().x, input_->window_size().y}); }
    [[nodiscard]] bool focused() const { return input_->focused(); }
    [[nodiscard]] bool pointer_locked() const { return input_->pointer_locked(); }
    [[nodiscard]] int own_key_events() const { return own_key_events_; }

    void push_context(const std::string& name) { input_->push_context(input_->context(name)); }
    void pop_context(const std::string& name) { input_->pop_context(input_->context(name)); }
    void use_profile(const std::string& text) {
        const tiller::Errors errors = input_->use_profile(tiller::parse_profile(text).value());
        if (!errors.empty()) val::global("Error").new_(tiller::to_string(errors)).throw_();
    }
    void mute(bool on) { input_->mute(on); }
    void capture_for_ui(bool keyboard, bool mouse) { input_->capture_for_ui(keyboard, mouse); }
    void rumble(float low, float high) { input_->rumble({low, high, std::chrono::minutes{1}}); }
    void rumble_triggers(float left, float right) {
        input_->rumble({.duration = std::chrono::minutes{1}, .left_trigger = left, .right_trigger = right});
    }
    void focus_field(bool on) { field_.on = on; }
    [[nodiscard]] std::u32string typed() const { return typed_; }
    [[nodiscard]] int gamepad_index() const {
        return platform_->gamepad_index(input_->devices().back().handle).value_or(-1);
    }
    [[nodiscard]] bool keyboard_in_use() const { return input_->device_in_use() == tiller::DeviceHandle::keyboard; }
    void stop_rumble() { input_->stop_rumble(); }
    void lock_pointer(bool on) { platform_->lock_pointer(on); }
    void use_timestamps(bool on) { platform_->use_timestamps(on); }

    void listen_for_keys() {
        emscripten_set_keydown_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, &own_key_events_, false,
                                        [](int /*type*/, const EmscriptenKeyboardEvent* /*event*/, void* count) {
                                            ++*static_cast<int*>(count);
                                            return false;
                                        });
    }

private:
    std::optional<tiller::TextInput> wants_text() override { return field_; }
    void on_text(char32_t character) override { typed_ += character; }

    void append_events(const tiller::Step& step, const val& list) const {
        constexpr const char* types[] = {"pressed", "released", "cancelled", "changed", "moved"};
        for (const tiller::ActionEvent& event : step.events()) {
            val entry = val::object();
            entry.set("action", input_->profile().actions[event.action.index].name);
            entry.set("type", std::string{types[static_cast<int>(event.type)]});
            entry.set("ms", tiller::to_seconds(event.time) * 1000);
            entry.set("x", event.value.x);
            entry.set("y", event.value.y);
            list.call<void>("push", entry);
        }
    }

    std::optional<tiller::Input> input_;
    std::optional<tiller::Web> platform_;
    std::optional<tiller::FixedSteps> fixed_;
    std::optional<conformance::Tally> tally_;
    int own_key_events_ = 0;
    tiller::TextInput field_;
    std::u32string typed_;
};

EMSCRIPTEN_BINDINGS(rig) {
    emscripten::class_<Rig>("Rig")
        .constructor()
        .function("start", &Rig::start)
        .function("stop", &Rig::stop)
        .function("frame", &Rig::frame)
        .function("mismatch", &Rig::mismatch)
        .function("forget", &Rig::forget)
        .function("pads", &Rig::pads)
        .function("size", &Rig::size)
        .function("focused", &Rig::focused)
        .function("pointerLocked", &Rig::pointer_locked)
        .function("ownKeyEvents", &Rig::own_key_events)
        .function("pushContext", &Rig::push_context)
        .function("popContext", &Rig::pop_context)
        .function("useProfile", &Rig::use_profile)
        .function("mute", &Rig::mute)
        .function("captureForUi", &Rig::capture_for_ui)
        .function("rumble", &Rig::rumble)
        .function("rumbleTriggers", &Rig::rumble_triggers)
        .function("focusField", &Rig::focus_field)
        .function("typed", &Rig::typed)
        .function("gamepadIndex", &Rig::gamepad_index)
        .function("keyboardInUse", &Rig::keyboard_in_use)
        .function("stopRumble", &Rig::stop_rumble)
        .function("lockPointer", &Rig::lock_pointer)
        .function("useTimestamps", &Rig::use_timestamps)
        .function("listenForKeys", &Rig::listen_for_keys);
}

}  // namespace
