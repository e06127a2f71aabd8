#include "intake/rumbler.hpp"

#include <algorithm>

namespace tiller::detail {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t most_effects = 16;
constexpr Time longest_effect = 60s;
constexpr Time between_writes = 20ms;  // A wireless pad falls behind if it is written to at the frame rate.
constexpr Time longest_lease = 300ms;

float unit(float value) {
    return value > 0 ? std::min(value, 1.0F) : 0.0F;  // Also for NaN.
}

float envelope(const Rumble& effect, Time age) {
    const auto share = [](Time part, Time whole) {
        return part >= whole ? 1.0F : static_cast<float>(to_seconds(part) / to_seconds(whole));
    };
    return std::min(share(age, effect.attack), share(effect.duration - age, effect.fade));
}

bool is_on(const MotorCommand& command) {
    return command.low > 0 || command.high > 0;
}

}  // namespace

Rumbler::Rumbler(const Devices& devices, const Seats& seats, int players)
    : devices_(devices), seats_(seats), mixes_(static_cast<std::size_t>(players)) {
    for (Mix& mix : mixes_) mix.effects.reserve(most_effects);
    commands_.reserve(port_count);
}

void Rumbler::start(const Rumble& effect, Player player) {
    if (effect.duration <= Time{}) return;
    std::vector<Playing>& effects = mixes_[player.index()].effects;
    if (effects.size() == most_effects) {
        effects.erase(
            std::ranges::min_element(effects, {}, [](const Playing& it) { return it.start + it.effect.duration; }));
    }
    effects.push_back(
        {{unit(effect.low), unit(effect.high), std::min(effect.duration, longest_effect), effect.attack, effect.fade}});
    busy_ = true;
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
    for (const Port port : devices_.ports()) {
        wanted_[port] = {devices_[port].handle};
        if (written_[port].command.device != devices_[port].handle) written_[port] = {wanted_[port]};
    }
    for (int number = 1; number <= std::ssize(mixes_); ++number) play(Player{number}, now);
    for (const Port port : devices_.ports()) write(port, now);
}

/// The strongest effect sets each motor. A sum would bump wherever one hum overlaps the next.
void Rumbler::play(Player player, Time now) {
    Mix& mix = mixes_[player.index()];
    const Port port = pad_of(player);
    std::erase_if(mix.effects, [now](const Playing& it) { return now >= it.start + it.effect.duration; });
    for (Playing& playing : mix.effects) {
        busy_ = true;
        if (playing.start == never && (port == Devices::no_port || now - written_[port].at >= between_writes))
            playing.start = now;
        if (playing.start == never || port == Devices::no_port) continue;
        const float level = mix.strength * envelope(playing.effect, now - playing.start);
        MotorCommand& wanted = wanted_[port];
        wanted.low = std::max(wanted.low, playing.effect.low * level);
        wanted.high = std::max(wanted.high, playing.effect.high * level);
        wanted.lease = std::max(wanted.lease, std::min(playing.start + playing.effect.duration - now, longest_lease));
    }
}

void Rumbler::write(Port port, Time now) {
    const MotorCommand& wanted = wanted_[port];
    Written& written = written_[port];
    const Time since = now - written.at;
    const bool changed = wanted.low != written.command.low || wanted.high != written.command.high;
    const bool running_out = written.command.lease - since < wanted.lease / 2;
    // Stopping never waits.
    if (is_on(wanted) ? since >= between_writes && (changed || running_out) : is_on(written.command)) {
        written = {wanted, now};
        commands_.push_back(wanted);
    }
    busy_ = busy_ || is_on(written.command) || !commands_.empty();
}

Port Rumbler::pad_of(Player player) const {
    const Port port = seats_.in_use(player);
    if (port == Devices::no_port || port < builtin_ports) return Devices::no_port;
    return devices_[port].heard && devices_[port].enabled ? port : Devices::no_port;
}

}  // namespace tiller::detail
