#include "input/core.hpp"

#include <algorithm>
#include <string>

namespace tiller::detail {
namespace {

std::size_t capacity_of(const InputOptions& options) {
    constexpr std::size_t least = 16;
    return std::max(options.event_capacity, least);
}

}  // namespace

Core::Core(const Profile& profile, const InputOptions& options)
    : profiles_(profile, options),
      timeline_(capacity_of(options) * static_cast<std::size_t>(profile.players), counters_),
      readers_(timeline_, profiles_.tables(), capacity_of(options), observers_, counters_),
      devices_(timeline_, profiles_.catalog(), profiles_.named_joysticks()),
      seats_(devices_, profile.players, profile.solo),
      intake_(timeline_, devices_, seats_, observers_, counters_),
      calibrations_(timeline_, devices_, intake_, observers_),
      rumbler_(devices_, seats_, profile.players),
      lights_(devices_, profile.players),
      sensor_demand_(profile.players),
      stacks_(profiles_.first()),
      scales_(profile.players),
      published_(static_cast<std::size_t>(profile.players), profiles_.tables()) {
    publish_tables(When::latest);
    for (const ContextId context : stacks_[Player{}]) send(When::latest, bits(every_player), PushContext{context});
    readers_.start();
}

ActionId Core::own(ActionId action) const {
    checked_index(action, profiles().actions().origin);
    return action;
}

Player Core::one(Player player) const {
    if (knows(player)) return player;
    if (player == every_player) fail("this call is for one player, so it cannot take every_player");
    fail("there is no player " + std::to_string(player.number()) + ": they count from 1 to the profile's `players`");
}

std::uint16_t Core::bits(Player player) const {
    if (player == every_player)
        return static_cast<std::uint16_t>((1U << static_cast<unsigned>(profiles_.players())) - 1);
    return knows(player) ? bit(player) : 0;
}

void Core::record(Recorder& recorder) {
    intake_.finish_report();
    recorded_touch_controls_.reset();
    Snapshot snapshot{timeline_.latest()};
    snapshot.add({}, profiles_.layout());
    for (int number = 1; number <= profiles_.players(); ++number) {
        const std::shared_ptr<const Profile>& profile = profiles_.tables(Player{number})->profile;
        if (*profile != profiles_.first()) snapshot.add({}, UseProfile{profile, Player{number}});
    }
    if (ui_ != UiCapture{}) snapshot.add({}, ui_);

    // Of what happened at one time, each part's comes after that of the parts before it.
    intake_.snapshot_setting(snapshot);
    seats_.snapshot_mode(snapshot);
    readers_.snapshot_clocks(snapshot);
    stacks_.snapshot(snapshot);
    scales_.snapshot(snapshot);
    devices_.snapshot(snapshot);
    seats_.snapshot(snapshot);
    calibrations_.snapshot(snapshot);
    readers_.frames().snapshot_presses(snapshot);
    intake_.snapshot_controls(snapshot);
    readers_.frames().snapshot_latches(snapshot);
    seats_.snapshot_joining(snapshot);
    intake_.snapshot_conditions(snapshot);
    snapshot.tell(recorder);
    observers_.add(recorder, &recorder);
}

}  // namespace tiller::detail
