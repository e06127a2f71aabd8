#include "intake/rumbler.hpp"

#include <algorithm>
#include <functional>

namespace tiller::detail {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t most_effects = 16;
constexpr Time longest_effect = 60s;
constexpr Time between_writes = 20ms;  // A wireless pad falls behind if it is written to at the frame rate.
constexpr Time longest_lease = 250ms;
constexpr Time spare_lease = 50ms;  // Keeps the motors going until the write for an effect that follows.

float unit(float value) {
    return value > 0 ? std::min(value, 1.0F) : 0.0F;  // Also for NaN.
}

}  // namespace

float Rumbler::Playing::envelope(Time now) const {
    const auto share = [](Time part, Time whole) {
        return part >= whole ? 1.0F : static_cast<float>(to_seconds(part) / to_seconds(whole));
    };
    return std::min(share(now - start, attack), share(left(now), fade));
}

bool Rumbler::Playing::covers(const Playing& other, Time now) const {
    return left(now) >= other.left(now) && attack <= other.attack && fade <= other.fade &&
           std::ranges::equal(motors, other.motors, std::greater_equal{});
}

Rumbler::Rumbler(const Devices& devices, const Seats& seats, int players)
    : devices_(devices), seats_(seats), mixes_(static_cast<std::size_t>(players)) {
    for (Mix& mix : mixes_) mix.effects.reserve(most_effects + 1);
    commands_.reserve(port_count);
}

void Rumbler::start(const Rumble& effect, Player player) {
    const Motors motors{unit(effect.low), unit(effect.high), unit(effect.left_trigger), unit(effect.right_trigger)};
    if (effect.duration <= Time{} || motors == Motors{}) return;
    std::vector<Playing>& effects = mixes_[player.index()].effects;
    effects.push_back({motors, std::min(effect.duration, longest_effect), effect.attack, effect.fade});
    if (effects.size() > most_effects) drop_least(effects);
    busy_ = true;
}

/// Drops an effect that another one hides, or else the one of which least is still to be felt.
void Rumbler::drop_least(std::vector<Playing>& effects) const {
    auto least = std::ranges::find_if(effects, [&](const Playing& it) {
        return std::ranges::any_of(effects,
                                   [&](const Playing& other) { return &other != &it && other.covers(it, now_); });
    });
    if (least == effects.end()) {
        least = std::ranges::min_element(effects, {}, [this](const Playing& it) {
            return static_cast<double>(std::ranges::max(it.motors)) * to_seconds(it.left(now_));
        });
    }
    effects.erase(least);
}

void Rumbler::stop(std::uint16_t players) {
    for (std::size_t index = 0; index < mixes_.size(); ++index) {
        if (((players >> index) & 1U) != 0) mixes_[index].effects.clear();
    }
}

void Rumbler::set_strength(std::uint16_t players, float strength) {
    for (std::size_t index = 0; index < mixes_.size(); ++index) {
        if (((players >> index) & 1U) != 0) mixes_[index].strength = unit(strength);
    }
}

void Rumbler::update(Time now) {
    commands_.clear();
    busy_ = false;
    now_ = now;
    for (const Port port : devices_.ports()) {
        wanted_[port] = {};
        if (written_[port].device != devices_[port].handle) written_[port] = {devices_[port].handle};
    }
    for (int number = 1; number <= std::ssize(mixes_); ++number) play(Player{number}, now);
    for (const Port port : devices_.ports()) write(port, now);
}

/// The strongest effect sets each motor. A sum would bump wherever one hum overlaps the next.
void Rumbler::play(Player player, Time now) {
    Mix& mix = mixes_[player.index()];
    const Port port = pad_of(player);
    const bool can_start = port == Devices::no_port || now - written_[port].at >= between_writes;
    std::erase_if(mix.effects, [now](const Playing& it) { return it.left(now) <= Time{}; });
    for (Playing& playing : mix.effects) {
        busy_ = true;
        if (playing.start == never && can_start) playing.start = now;
        if (port == Devices::no_port || mix.strength == 0) continue;
        Wanted& wanted = wanted_[port];
        if (playing.start == never) {
            wanted.more_to_come = true;
            continue;
        }
        const float level = mix.strength * playing.envelope(now);
        for (std::size_t motor = 0; motor < wanted.motors.size(); ++motor)
            wanted.motors[motor] = std::max(wanted.motors[motor], playing.motors[motor] * level);
        wanted.lease = std::max(wanted.lease, std::min(playing.left(now) + spare_lease, longest_lease));
    }
}

void Rumbler::write(Port port, Time now) {
    const Wanted& wanted = wanted_[port];
    Written& written = written_[port];
    const Time since = now - written.at;
    const bool changed = wanted.motors != written.motors;
    const bool running_out = written.lease - since < std::max(wanted.lease / 2, spare_lease);
    // A stop never waits. But one between two effects would delay the second, so the motors run on instead.
    if (wanted.motors == Motors{} ? changed && !wanted.more_to_come
                                  : since >= between_writes && (changed || running_out)) {
        written = {written.device, wanted.motors, wanted.lease, now};
        const auto [low, high, left_trigger, right_trigger] = wanted.motors;
        commands_.push_back({written.device, low, high, wanted.lease, left_trigger, right_trigger});
    }
    busy_ = busy_ || written.motors != Motors{} || !commands_.empty();
}

Port Rumbler::pad_of(Player player) const {
    const Port port = seats_[player].in_use.in_hand;
    if (port == Devices::no_port || !devices_[port].is_gamepad()) return Devices::no_port;
    return devices_[port].heard && devices_[port].enabled ? port : Devices::no_port;
}

}  // namespace tiller::detail
