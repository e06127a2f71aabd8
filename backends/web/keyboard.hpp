#pragma once

#include <emscripten/html5.h>

#include <bitset>
#include <optional>

#include "claims.hpp"
#include "tiller/pump.hpp"

namespace tiller::detail {

/// A browser's key events, with the releases that it leaves out put back.
class WebKeyboard {
public:
    WebKeyboard(const Input& input, Pump& pump, Claims& claims);

    // These tell whether to keep the event from the browser.
    bool key_down(const EmscriptenKeyboardEvent& event);
    bool key_up(const EmscriptenKeyboardEvent& event);

    /// Every key and mouse event says which modifiers are down, also where their own release went missing.
    void check_modifiers(HeldModifiers modifiers, Time time);

    /// The releases of what is held will go to another window.
    void forget_held() {
        held_.reset();
        doubtful_ctrl_.reset();
    }

    void before_frame();

private:
    bool key_pressed(const EmscriptenKeyboardEvent& event, int usage, Time time);
    bool type(Time time);
    void believe_ctrl();
    void update_layout();
    void press(int usage, Time time);
    void release(int usage, Time time);
    void release_meta(int usage, Time time);
    void learn_character(int usage, Time time);

    const Input& input_;
    Pump& pump_;
    Claims& claims_;
    bool apple_;
    KeyboardLayout layout_{};
    std::optional<Time> doubtful_ctrl_;  // A press of left Ctrl that may be the first half of AltGr.
    std::bitset<key::usb_count> held_;
    std::bitset<key::usb_count> kept_;  // Decided at the press, for its repeats and its release too.
};

}  // namespace tiller::detail
