#pragma once

#include <emscripten/html5.h>

#include <bitset>

#include "claims.hpp"
#include "tiller/pump.hpp"

namespace tiller::detail {

/// A browser's key events, with the releases that it leaves out put back.
class WebKeyboard {
public:
    WebKeyboard(Pump& pump, Claims& claims);

    // These tell whether to keep the event from the browser.
    bool key_down(const EmscriptenKeyboardEvent& event);
    bool key_up(const EmscriptenKeyboardEvent& event);

    /// Every key and mouse event says which modifiers are down, also where their own release went missing.
    void check_modifiers(HeldModifiers modifiers, Time time);

    /// The releases of what is held will go to another window.
    void forget_held() { held_.reset(); }

    /// Takes up the layout, if the browser has described it anew.
    void update_layout();

private:
    void press(int usage, Time time);
    void release(int usage, Time time);
    void release_meta(int usage, Time time);
    void learn_character(int usage, Time time);

    Pump& pump_;
    Claims& claims_;
    bool apple_;
    KeyboardLayout layout_{};
    std::bitset<key::usb_count> held_;
    std::bitset<key::usb_count> kept_;  // Decided at the press, for its repeats and its release too.
};

}  // namespace tiller::detail
