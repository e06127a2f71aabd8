#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

#include "controls.hpp"
#include "sdl_text.hpp"
#include "tiller/detail/inlining.hpp"
#include "tiller/detail/shifted.hpp"
#include "tiller/pump.hpp"
#include "window_shift.hpp"

namespace tiller::detail {

/// The keyboard, the mouse and the touch screen, for SDL2 and SDL3 alike. `Sdl` says how that version spells each
/// call. Of several windows, positions refer to the one that was pointed at last.
template <class Sdl>
class SdlWindow {
public:
    TILLER_RARE SdlWindow(Input& input, Pump& pump) : input_(input), pump_(pump) {
        read_layout();
        find_window();
        // A game without a visible window has no focus to lose.
        const auto flags = window() != nullptr ? Sdl::window_flags(window()) : Sdl::hidden;
        const bool focused = Sdl::keyboard_focus() != nullptr || (flags & Sdl::hidden) != 0;
        if (focused != input_.focused()) pump_.push(Focus{focused});
    }

    /// The game may replace its window, change its units or lock the pointer, at any time and with no event to say so.
    void before_frame() {
        find_window();
        resized();
        read_lock();
    }

    void after_frame() {
        text_.apply(input_.wants_text(), Sdl::keyboard_focus() != nullptr ? Sdl::keyboard_focus() : window());
    }

    TILLER_RARE void read_layout() {
        KeyboardLayout layout;
        for (int usage = 0; usage < key::usb_count; ++usage) {
            if (!follows_layout(usage)) continue;
            const char32_t typed = Sdl::keycode(usage);
            layout.characters[usage] = typed <= last_character ? typed : 0;
        }
        for (int usage = 0; usage < key::usb_count; ++usage) {
            const char32_t typed = follows_layout(usage) ? Sdl::shifted_keycode(usage) : 0;
            if (is_new_shifted(layout, key::from_usb(usage), typed)) layout.shifted[usage] = typed;
        }
        pump_.push(layout);
    }

    TILLER_RARE void resized() {
        if (window() == nullptr) return;
        const Vec2 before = std::exchange(size_, ask(Sdl::window_size));
        const bool may_have_shifted = size_ != before && before != Vec2{} && !input_.pointer_locked();
        if (may_have_shifted && std::string_view{Sdl::video_driver()} == "wayland") shift_.lose_track();
        if (size_ != input_.window_size()) pump_.push(Resize{size_});
    }

    void moved(std::uint32_t window_id, int x, int y) {
        if (window_id == window_id_) shift_.move_to({static_cast<float>(x), static_cast<float>(y)});
    }

    /// A scancode is a USB usage, but SDL adds some of its own.
    void key(Time stamp, int scancode, bool down) {
        const bool is_back = scancode == Sdl::back_key;
        const Control control = is_back ? key::back : key::from_usb(scancode);
        if (!is_back && (scancode >= key::usb_count || control == key::back)) return;
        if (input_.catalog().reportable(control))
            pump_.push({stamp, DeviceHandle::keyboard, control, {level_of(down)}});
    }

    /// SDL stamps text as it queues it, which would drag the keys that follow. This way it has its own key's time.
    void text(const char* typed) { pump_.push_text(typed, unstamped); }

    void pointer_left(std::uint32_t window_id) {
        if (window_id == window_id_ && !input_.pointer_locked()) pump_.push(PointerLeave{});
    }

    template <class MotionEvent>
    void motion(Time stamp, const MotionEvent& event) {
        if (event.which == Sdl::mouse_made_from_touch) return;
        point(stamp, event);
        const Vec2 motion = shift_.correct({static_cast<float>(event.xrel), static_cast<float>(event.yrel)});
        if (motion != Vec2{}) pump_.push({stamp, DeviceHandle::mouse, mouse::motion, {motion.x, upwards(motion.y)}});
    }

    template <class ButtonEvent>
    void button(Time stamp, const ButtonEvent& event, bool down) {
        constexpr std::array buttons{mouse::left, mouse::middle, mouse::right, mouse::back, mouse::forward};
        const std::size_t index = event.button - 1U;
        if (event.which == Sdl::mouse_made_from_touch || index >= buttons.size()) return;
        if (down) point(stamp, event);
        pump_.push({stamp, DeviceHandle::mouse, buttons[index], {level_of(down)}});
    }

    void wheel(Time stamp, float x, float y) { pump_.push({stamp, DeviceHandle::mouse, mouse::wheel, {x, y}}); }

    template <class FingerEvent>
    void finger(Time stamp, const FingerEvent& event, TouchPhase phase) {
        if (!Sdl::on_touch_screen(event)) return;
        follow(event.windowID);
        pump_.push(Touch{Sdl::finger_id(event), phase, Vec2{event.x, event.y} * size_}, stamp);
    }

private:
    static constexpr char32_t last_character = 0x10FFFF;  // SDL numbers the keys that type nothing above it.

    [[nodiscard]] auto* window() const { return window_id_ != 0 ? Sdl::window_from_id(window_id_) : nullptr; }

    void find_window() {
        if (window() != nullptr) return;
        auto* found = Sdl::keyboard_focus() != nullptr ? Sdl::keyboard_focus() : Sdl::first_window();
        if (found == nullptr) return;
        follow(Sdl::window_id(found));
        if (Sdl::mouse_focus() == found) pump_.push({unstamped, DeviceHandle::mouse, mouse::position, Sdl::pointer()});
    }

    void read_lock() {
        const bool locked = window() != nullptr && Sdl::pointer_locked(window());
        if (locked != input_.pointer_locked()) pump_.push(PointerLock{locked});
    }

    template <class Getter>
    [[nodiscard]] Vec2 ask(Getter get) const {
        int x = 0;
        int y = 0;
        get(window(), &x, &y);
        return {static_cast<float>(x), static_cast<float>(y)};
    }

    void follow(std::uint32_t window_id) {
        if (window_id == window_id_ || window_id == 0 || Sdl::window_from_id(window_id) == nullptr) return;
        window_id_ = window_id;
        shift_ = WindowShift{ask(Sdl::window_position)};
        resized();
    }

    template <class MouseEvent>
    void point(Time stamp, const MouseEvent& event) {
        follow(event.windowID);
        read_lock();
        if (input_.pointer_locked()) return;  // SDL goes on moving it, though nobody can see it.
        pump_.push(
            {stamp, DeviceHandle::mouse, mouse::position, {static_cast<float>(event.x), static_cast<float>(event.y)}});
    }

    Input& input_;
    Pump& pump_;
    std::uint32_t window_id_ = 0;
    Vec2 size_;
    WindowShift shift_;
    SdlTextInput<Sdl> text_;
};

}  // namespace tiller::detail
