#pragma once

#include <algorithm>

#include "fixture.hpp"
#include "sdl.hpp"

namespace conformance {

class Sdl : public Conformance {
protected:
    void TearDown() override {
        sdl::phone.present = false;
        Conformance::TearDown();
    }

    /// Gives its handle.
    tiller::DeviceHandle pick_up(sdl::VirtualPad& pad) {
        expect("devices pads=1 joys=0");
        pad.press_south(true);
        expect("jump held=1");
        return input->devices().back().handle;
    }

    void wait_for_motors(const sdl::VirtualPad& pad, bool running) {
        wait_until([&] { return (pad.motors.load() != sdl::Speeds{}) == running; },
                   [&] { return running ? "the motors did not start" : "the motors did not stop"; });
    }

    void wait_for(tiller::NoticeType type) {
        wait_until([&] { return std::ranges::count(input->notices(), type, &tiller::Notice::type) != 0; },
                   [] { return "the notice did not come"; });
    }
};

}  // namespace conformance
