#include "tiller/pump.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tiller {
namespace {

constexpr Time longest_backdating = std::chrono::milliseconds{50};
constexpr Time instant{1};
constexpr float widest_rest = 0.25F;

// Half of it holds a release of every control that a keyboard and a mouse, or any one device, can have.
constexpr std::size_t waiting_capacity = 1024;

// Whether a platform that lets go of `control` in the player's stead could send this. It returns an axis to where it
// first saw it, which may be anywhere.
bool could_let_go(const ControlCatalog& catalog, const Event& event) {
    if (!catalog.contains(event.control)) return false;
    switch (catalog.type(event.control)) {
        case ControlType::button:
        case ControlType::cross: return event.value == Vec3{};
        case ControlType::trigger:
        case ControlType::axis:
        case ControlType::stick: return true;
        default: return false;
    }
}

// Whether `change` ends what is held on `device` in a way that platforms announce with releases of their own.
bool cuts_off(const Change& change, DeviceHandle device) {
    if (const auto* removal = std::get_if<Disconnect>(&change)) return removal->device == device;
    const auto* focus = std::get_if<Focus>(&change);
    return focus != nullptr && !focus->focused && (device == DeviceHandle::keyboard || device == DeviceHandle::mouse);
}

}  // namespace

Pump::Pump(Input& input, std::function<Time()> clock)
    : input_(&input), clock_(std::move(clock)), origin_(clock_() - input.now()), earliest_(input.now()) {
    waiting_.reserve(waiting_capacity);
}

void Pump::push(const Event& event) {
    if (waiting_.size() == waiting_capacity) deliver(waiting_capacity / 2, read_clock());
    waiting_.push_back(event);
}

void Pump::push(const Change& change, Time stamp) {
    drop_releases_before(change);
    const Time now = read_clock();
    deliver(waiting_.size(), now);
    const bool was_focused = input_->focused();
    input_->push(place(stamp, now), change);
    refocused_ = refocused_ || (input_->focused() && !was_focused);
}

DeviceHandle Pump::connect(const DeviceInfo& info, std::span<const Event> levels) {
    const Time now = read_clock();
    deliver(waiting_.size(), now);
    const Time time = place(unstamped, now);
    const DeviceHandle device = input_->connect(time, info);
    if (device == DeviceHandle::none) return device;

    for (const Event& level : levels) input_->push({time, device, level.control, level.value});
    // Whatever else came at that very time would count as rest too.
    if (!refocused_) earliest_ = std::min(time + instant, std::max(time, now - instant));
    return device;
}

const Step& Pump::frame() {
    const Time now = read_clock();
    deliver(waiting_.size(), now);
    earliest_ = now;
    refocused_ = false;
    return input_->frame(now);
}

Time Pump::read_clock() const {
    return std::max(clock_() - origin_, earliest_);
}

Time Pump::place(Time stamp, Time now) {
    if (refocused_) return earliest_;

    // Clamping comes before subtracting, since a wild stamp could overflow.
    const Time wanted = timestamps_ && stamp != unstamped ? std::clamp(stamp, origin_, origin_ + now) - origin_
                                                          : now - longest_backdating;
    earliest_ = std::max(earliest_, std::min(wanted, now - instant));
    return earliest_;
}

void Pump::deliver(std::size_t count, Time now) {
    for (Event& event : std::span{waiting_}.first(count)) {
        event.time = place(event.time, now);
        input_->push(event);
    }
    waiting_.erase(waiting_.begin(), waiting_.begin() + static_cast<std::ptrdiff_t>(count));
}

// `Input` cancels what is still held when `change` reaches it. A platform lets go of a control once, though SDL
// then also zeroes a stick that rested a little off centre. Anything earlier is the player's.
void Pump::drop_releases_before(const Change& change) {
    auto first = waiting_.end();
    for (; first != waiting_.begin(); --first) {
        const Event& event = first[-1];
        if (!cuts_off(change, event.device) || !could_let_go(input_->catalog(), event)) break;
        const bool repeated =
            std::ranges::find(first, waiting_.end(), event.control, &Event::control) != waiting_.end();
        if (repeated && std::abs(event.value.x) > widest_rest) break;
    }
    waiting_.erase(first, waiting_.end());
}

}  // namespace tiller
