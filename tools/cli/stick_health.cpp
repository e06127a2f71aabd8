#include "stick_health.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <vector>

#include "tiller/detail/control_types.hpp"
#include "tiller/shape/math.hpp"

namespace tiller::cli {
namespace {

constexpr float middle = 0.5F;         // A stick rests inside this length, and its rim is outside.
constexpr float widest_jitter = 0.1F;  // A longer way is a move.
constexpr Time edge_of_move = std::chrono::milliseconds{100};

std::pair<long, long> square_of(Vec2 position, float width) {
    return {std::lround(position.x / width), std::lround(position.y / width)};
}

}  // namespace

void StickHealth::move(const Event& event) {
    move_to(detail::after(event, current_ ? current_->position : Vec2{}), event.time);
}

void StickHealth::move_to(Vec2 position, Time now) {
    if (current_ && now > current_->from) {  // with no time between them, it is the other axis of the same report
        watch_rest({current_->position, current_->from, now});
        watch_rim(current_->position);
    }
    current_ = Stay{position, now};
}

void StickHealth::stop(Time now) {
    move_to({}, now);
    count_rest_until(now);
    current_.reset();
    end_spell();
}

void StickHealth::watch_rest(Stay stay) {
    if (!anchor_ || length(stay.position - *anchor_) > widest_jitter) {
        end_spell();
        anchor_ = stay.position;
        settled_ = stay.from + edge_of_move;
    }
    stillness_.add(stay.position, stay.to - stay.from);
    if (length(stay.position) < middle && stay.to > settled_) {
        uncounted_.push_back({stay.position, std::max(stay.from, settled_), stay.to});
        count_rest_until(stay.to - edge_of_move);
    }
}

void StickHealth::count_rest_until(Time time) {
    constexpr float square = 0.001F;
    while (!uncounted_.empty() && uncounted_.front().from < time) {
        Stay& stay = uncounted_.front();
        const Time end = std::min(stay.to, time);
        Dwell& dwell = spell_[square_of(stay.position, square)];
        dwell = {stay.position, dwell.seconds + to_seconds(end - stay.from)};
        stay.from = end;
        if (stay.from == stay.to) {
            uncounted_.pop_front();
        }
    }
}

void StickHealth::end_spell() {
    if (stillness_.seen()) {
        for (const auto& [square, dwell] : spell_) {
            dwells_[square] = {dwell.position, dwells_[square].seconds + dwell.seconds};
        }
    }
    anchor_.reset();
    uncounted_.clear();
    spell_.clear();
    stillness_ = {};
}

void StickHealth::watch_rim(Vec2 position) {
    // On its way out or back the stick is not at the rim, so only movement that is mostly sideways counts.
    constexpr float steepest_gate = 0.75F;
    const float size = length(position);
    const float size_before = length(previous_);
    const bool sliding = std::fabs(size - size_before) < steepest_gate * length(position - previous_);
    if (sliding && std::min(size, size_before) >= middle) {
        const double turns = portable::atan2_degrees(position.y, position.x) / 360 + 1;
        float& furthest = rim_[static_cast<std::size_t>(std::lround(turns * std::size(rim_))) % rim_.size()];
        furthest = std::max(furthest, size);
    }
    previous_ = position;
}

// A thumb may hold the stick still somewhere else for a while, so the mean of all stillness would not do.
Vec2 StickHealth::busiest_place() const {
    Dwells places;
    for (const auto& [square, dwell] : dwells_) {
        Dwell& place = places[square_of(dwell.position, widest_jitter / 2)];
        place.seconds += dwell.seconds;
        const auto share = static_cast<float>(dwell.seconds / place.seconds);
        place.position = place.position + (dwell.position - place.position) * share;
    }
    return std::ranges::max_element(places, {}, [](const auto& place) { return place.second.seconds; })
        ->second.position;
}

std::optional<StickRest> StickHealth::rest() const {
    if (dwells_.empty()) {
        // A stick at exactly zero reports nothing. That is weak evidence, since some platforms report only movement.
        return silence_ > 2 * edge_of_move ? std::optional{StickRest{}} : std::nullopt;
    }
    const Vec2 place = busiest_place();
    std::vector<Dwell> nearby;
    StickRest rest;
    double seconds = 0;
    for (const auto& [square, dwell] : dwells_) {
        if (length(dwell.position - place) <= widest_jitter) {
            nearby.push_back(dwell);
            seconds += dwell.seconds;
            rest.centre = rest.centre + (dwell.position - rest.centre) * static_cast<float>(dwell.seconds / seconds);
        }
    }

    const auto distance = [&](const Dwell& dwell) { return length(dwell.position - rest.centre); };
    std::ranges::sort(nearby, {}, distance);
    double seconds_closer = 0;
    for (const Dwell& dwell : nearby) {
        rest.noise = seconds_closer < 0.95 * seconds ? distance(dwell) : rest.noise;
        rest.stray = seconds_closer < 0.99 * seconds ? distance(dwell) : rest.stray;
        seconds_closer += dwell.seconds;
    }
    return rest;
}

std::optional<float> StickHealth::reach() const {
    std::optional<float> least;
    float neighbour = rim_.back();
    for (const float furthest : rim_) {
        if (furthest > 0) {
            least = std::min(least.value_or(furthest), furthest);
        } else if (neighbour == 0) {  // a fast circle may step over one direction, but not two
            return {};
        }
        neighbour = furthest;
    }
    return least;
}

}  // namespace tiller::cli
