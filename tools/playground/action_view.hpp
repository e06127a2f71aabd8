#pragma once

#include <string>
#include <vector>

#include "analog_sources.hpp"
#include "js_values.hpp"
#include "tiller/player_controls.hpp"

namespace playground {

/// What one action's card shows of one player.
class ActionView {
public:
    /// `controls` must outlive it.
    ActionView(const tiller::PlayerControls& controls, const tiller::Action& action);

    /// The player's bindings have changed.
    void find_sources();
    /// Adds up a frame, whether or not this player is being shown.
    void count(const tiller::Step& step);

    [[nodiscard]] val describe() const;
    [[nodiscard]] val read(const tiller::Step& step) const;

    [[nodiscard]] const AnalogSource& source(std::size_t index) const { return sources_[index]; }

private:
    [[nodiscard]] tiller::Vec2 value(const tiller::Step& step) const;
    [[nodiscard]] val read(const AnalogSource& source, const tiller::Step& step) const;

    const tiller::PlayerControls* controls_;
    tiller::Action action_;
    tiller::ActionId id_;
    std::vector<AnalogSource> sources_;
    int presses_ = 0;
    int releases_ = 0;
    int cancels_ = 0;
    tiller::Vec2 travel_{};
};

}  // namespace playground
