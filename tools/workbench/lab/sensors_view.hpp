#pragma once

#include <array>

#include "lab/stick_view.hpp"
#include "tiller/input.hpp"

namespace workbench::lab {

/// Shows the triggers before and after their dead zone, and where the gyro aims.
class SensorsView {
public:
    explicit SensorsView(const tiller::Input& input);

    /// `frame` is the latest of `source`, which has the lab's actions.
    void update(const tiller::Input& source, const tiller::Step& frame);

    void draw(float width);

    /// Degrees that the gyro has turned.
    [[nodiscard]] tiller::Vec2 aim() const { return aim_; }
    [[nodiscard]] float right_trigger() const { return triggers_.back().shaped; }

private:
    struct Trigger {
        const char* label;
        tiller::Control control;
        tiller::Axis action;
        float raw = 0;
        float shaped = 0;
    };

    void draw_gyro();

    std::array<Trigger, 2> triggers_;
    tiller::Motion gyro_;
    tiller::Vec2 aim_;
    Trail aim_trail_;
    tiller::Time now_{};  // Its own clock, since each source has another.
    tiller::Vec3 rate_;
    bool bias_known_ = false;
};

}  // namespace workbench::lab
