// Hits are judged by when they happened, not by the frame in which they arrived.
#pragma once

#include <chrono>
#include <tiller/tiller.hpp>
#include <vector>

struct Rhythm {
    static constexpr tiller::Time beat = std::chrono::milliseconds{125};

    tiller::Input& input;
    tiller::Time song_start = input.now();
    std::vector<tiller::Time> errors{};

    void update(const tiller::Step& frame) {
        for (const tiller::ActionEvent& event : frame.events()) {
            if (event.type != tiller::ActionEventType::pressed) continue;
            errors.push_back(((event.time - song_start + (beat / 2)) % beat) - (beat / 2));
        }
    }
};
