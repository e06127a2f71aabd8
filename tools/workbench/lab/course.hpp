#pragma once

#include <cstddef>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>
#include <span>

#include "tiller/vec.hpp"

namespace workbench::lab {

/// A corner of the course, which lies in the plane y = 0 and leads towards -z.
struct Corner {
    glm::vec2 place{};  ///< x and z.
    float width = 0;    ///< Of the plank that leads here.
    bool checkpoint = false;

    /// Of the disc that it stands on.
    [[nodiscard]] float radius() const { return checkpoint ? 1.2F : width * 0.75F; }
};

/// From the start to the goal.
[[nodiscard]] std::span<const Corner> course();

struct Marble {
    static constexpr float radius = 0.35F;

    glm::vec3 position{0, radius, 0};
    glm::vec3 velocity{};
    glm::quat turn{1, 0, 0, 0};
};

/// One marble's way along the course.
class Run {
public:
    /// The stick pushes the marble; up is away from the viewer.
    void step(tiller::Vec2 stick, float seconds);

    /// Back to the start. The best time stays.
    void restart();

    /// The marble, `fraction` of the way from the step before to the latest.
    [[nodiscard]] Marble marble(float fraction = 1) const;

    /// The last checkpoint reached, as an index into `course()`.
    [[nodiscard]] std::size_t checkpoint() const { return checkpoint_; }
    [[nodiscard]] bool finished() const { return checkpoint_ + 1 == course().size(); }
    [[nodiscard]] int falls() const { return falls_; }
    /// Since the marble left the first disc.
    [[nodiscard]] float seconds() const { return seconds_; }
    [[nodiscard]] std::optional<float> best() const { return best_; }

private:
    void roll(tiller::Vec2 stick, float seconds);
    void fall(float seconds);
    void return_to_checkpoint();

    Marble marble_;
    Marble before_;
    std::size_t checkpoint_ = 0;
    int falls_ = 0;
    float seconds_ = 0;
    std::optional<float> best_;
};

}  // namespace workbench::lab
