#include "lab/course.hpp"

#include <algorithm>
#include <array>
#include <glm/geometric.hpp>

namespace workbench::lab {
namespace {

// Straight at first, then narrower and at angles that no axis or diagonal helps with.
constexpr std::array corners{
    Corner{{0, 0}, 0, true},          Corner{{0, -6}, 1.3F},        Corner{{3.5F, -8}, 1.1F},
    Corner{{3.5F, -13}, 1, true},     Corner{{-1.5F, -15}, 0.85F},  Corner{{-2.5F, -19.5F}, 0.8F},
    Corner{{2, -23}, 0.7F, true},     Corner{{4.5F, -27}, 0.6F},    Corner{{0.5F, -29}, 0.55F},
    Corner{{-0.5F, -34}, 0.5F, true}, Corner{{1.5F, -37.5F}, 0.4F}, Corner{{-1, -40}, 0.36F},
    Corner{{0, -46}, 0.3F, true},
};

bool on_disc(glm::vec2 place, const Corner& corner) {
    return glm::distance(place, corner.place) <= corner.radius();
}

bool on_plank(glm::vec2 place, const Corner& from, const Corner& to) {
    const glm::vec2 along = to.place - from.place;
    const float part = std::clamp(glm::dot(place - from.place, along) / glm::dot(along, along), 0.0F, 1.0F);
    return glm::distance(place, from.place + along * part) <= to.width / 2;
}

bool on_course(glm::vec2 place) {
    const auto plank_between = [&](const Corner& from, const Corner& to) { return on_plank(place, from, to); };
    return std::ranges::any_of(corners, [&](const Corner& corner) { return on_disc(place, corner); }) ||
           std::ranges::adjacent_find(corners, plank_between) != corners.end();
}

glm::vec2 ground_of(const Marble& marble) {
    return {marble.position.x, marble.position.z};
}

}  // namespace

std::span<const Corner> course() {
    return corners;
}

void Run::step(tiller::Vec2 stick, float seconds) {
    before_ = marble_;
    if (!finished() && (seconds_ > 0 || !on_disc(ground_of(marble_), corners.front()))) {
        seconds_ += seconds;
    }
    if (marble_.position.y < Marble::radius || !on_course(ground_of(marble_))) {
        fall(seconds);
    } else {
        roll(finished() ? tiller::Vec2{} : stick, seconds);
    }
}

void Run::roll(tiller::Vec2 stick, float seconds) {
    constexpr float push = 16;  // m/s^2 at full deflection
    const float drag = finished() ? 12.0F : 2.5F;
    marble_.velocity += (glm::vec3{stick.x, 0, -stick.y} * push - marble_.velocity * drag) * seconds;
    marble_.position += marble_.velocity * seconds;
    const glm::vec3 spin = glm::cross(glm::vec3{0, 1, 0}, marble_.velocity) / Marble::radius;
    marble_.turn = glm::normalize(glm::quat{spin * seconds} * marble_.turn);

    for (std::size_t next = checkpoint_ + 1; next < corners.size(); ++next) {
        if (corners[next].checkpoint && on_disc(ground_of(marble_), corners[next])) {
            checkpoint_ = next;
        }
    }
    if (finished()) {
        best_ = std::min(best_.value_or(seconds_), seconds_);
    }
}

void Run::fall(float seconds) {
    constexpr float gravity = 20;
    constexpr float lost_below = -7;
    marble_.velocity.y -= gravity * seconds;
    marble_.position += marble_.velocity * seconds;
    if (marble_.position.y < lost_below) {
        ++falls_;
        return_to_checkpoint();
    }
}

void Run::return_to_checkpoint() {
    const glm::vec2 place = corners[checkpoint_].place;
    before_ = marble_ = {.position = {place.x, Marble::radius, place.y}};
}

void Run::restart() {
    checkpoint_ = 0;
    falls_ = 0;
    seconds_ = 0;
    return_to_checkpoint();
}

Marble Run::marble(float fraction) const {
    return {.position = glm::mix(before_.position, marble_.position, fraction),
            .velocity = marble_.velocity,
            .turn = glm::slerp(before_.turn, marble_.turn, fraction)};
}

}  // namespace workbench::lab
