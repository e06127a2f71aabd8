#include "tiller/pump.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "tiller/detail/shifted.hpp"
#include "tiller/detail/utf8.hpp"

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
        case ControlType::amount:
        case ControlType::motion:
        case ControlType::position:
        case ControlType::gyro:
        case ControlType::accel: break;
    }
    return false;
}

// Whether `change` ends what is held on `device` in a way that platforms announce with releases of their own.
bool cuts_off(const Change& change, DeviceHandle device) {
    if (const auto* removal = std::get_if<Disconnect>(&change)) return removal->device == device;
    const auto* focus = std::get_if<Focus>(&change);
    return focus != nullptr && !focus->focused && (device == DeviceHandle::keyboard || device == DeviceHandle::mouse);
}

// The releases of the keys and mouse buttons that are down will go to another window. Without these, `Input` would take
// them for still down when the focus returns.
void lose_focus(Input& input, Time time) {
    constexpr std::size_t mouse_buttons = mouse::forward.index + 1;
    std::array<Event, key::usb_count + mouse_buttons> releases;
    std::size_t count = 0;
    const auto note = [&](DeviceHandle device, Control control) {
        if (input.raw_level(device, control).x != 0) releases[count++] = {time, device, control};
    };
    for (int usage = 0; usage < key::usb_count; ++usage) note(DeviceHandle::keyboard, key::from_usb(usage));
    for (Control button = mouse::left; button.index < mouse_buttons; ++button.index) note(DeviceHandle::mouse, button);

    input.push(time, Focus{false});
    for (const Event& release : std::span{releases}.first(count)) input.push(release);
}

// Kept out of the loop over events, as a `Change` is large.
void hand_over_instead(Input& input, Time time, const auto& instead) {
    if (const auto* touch = std::get_if<Touch>(&instead)) input.push(time, *touch);
    if (std::holds_alternative<PointerLeave>(instead)) input.push(time, PointerLeave{});
    if (const auto* character = std::get_if<char32_t>(&instead)) input.push_text(*character);
}

}  // namespace

/// Turns stamps into times of the frame that has got as far as `now`.
class Pump::Placer {
public:
    Placer(const Pump& pump, Time now) : origin_(pump.origin_), first_(origin_ + pump.earliest_) {
        last_ = pump.refocused_ ? first_ : std::max(first_, origin_ + now - instant);
        unknown_ = std::clamp(origin_ + now - longest_backdating, first_, last_);
        if (!pump.timestamps_) first_ = last_ = unknown_;
    }

    // Clamping comes before subtracting, since a wild stamp could overflow.
    Time operator()(Time stamp) const {
        return (stamp == unstamped ? unknown_ : std::clamp(stamp, first_, last_)) - origin_;
    }

private:
    Time origin_;  // These are all on the platform's clock.
    Time first_;
    Time last_{};
    Time unknown_{};
};

Pump::Pump(Input& input, std::function<Time()> clock)
    : input_(&input), clock_(std::move(clock)), origin_(clock_() - input.now()), earliest_(input.now()) {
    waiting_.reserve(waiting_capacity);
    runs_.reserve(waiting_capacity);
}

void Pump::push(const Event& event) {
    make_room();
    waiting_.push_back({event});
}

void Pump::push(const Change& change, Time stamp) {
    if (const auto* touch = std::get_if<Touch>(&change)) {
        make_room();
        waiting_.push_back({{stamp, DeviceHandle::touch}, *touch});
        return;
    }
    if (std::holds_alternative<PointerLeave>(change)) {
        make_room();
        waiting_.push_back({{stamp, DeviceHandle::mouse}, PointerLeave{}});
        return;
    }
    drop_releases_before(change);
    const Time now = read_clock();
    deliver(waiting_.size(), now);
    const bool was_focused = input_->focused();
    earliest_ = Placer{*this, now}(stamp);
    if (const auto* focus = std::get_if<Focus>(&change); focus != nullptr && !focus->focused) {
        lose_focus(*input_, earliest_);
    } else {
        input_->push(earliest_, change);
    }
    refocused_ = refocused_ || (input_->focused() && !was_focused);
}

void Pump::push_text(std::string_view text, Time stamp) {
    while (!text.empty()) {
        std::size_t length = 1;
        while (length < text.size() && detail::continues_character(text[length])) ++length;
        push_text(detail::single_character(text.substr(0, length)), stamp);
        text.remove_prefix(length);
    }
}

void Pump::push_text(char32_t character, Time stamp) {
    make_room();
    waiting_.push_back({{stamp, DeviceHandle::keyboard}, character});
}

void Pump::learn_shifted(char32_t character) {
    if (waiting_.empty()) return;
    const Event press = waiting_.back().event;
    if (press.value.x == 0 || !detail::is_new_shifted(input_->layout(), press.control, character)) return;
    waiting_.pop_back();
    KeyboardLayout layout = input_->layout();
    layout.shifted[press.control.index] = character;
    push(layout, press.time);
    push(press);
}

void Pump::flush() {
    deliver(waiting_.size(), read_clock());
}

DeviceHandle Pump::connect(const DeviceInfo& info, std::span<const Event> levels) {
    const Time now = read_clock();
    deliver(waiting_.size(), now);
    const Time time = earliest_ = Placer{*this, now}(unstamped);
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

void Pump::make_room() {
    if (waiting_.size() == waiting_capacity) deliver(waiting_capacity / 2, read_clock());
}

// A platform's queue is a few runs, often one for each device, so merging them is far less work than a sort.
void Pump::deliver(std::size_t count, Time now) {
    if (count == 0) return;
    place_in_runs(std::span{waiting_}.first(count), now);

    // Of two at the same time, the one that was pushed first goes first.
    const auto later = [](const Run& a, const Run& b) {
        return std::pair{a.next->event.time, a.next} > std::pair{b.next->event.time, b.next};
    };
    std::ranges::make_heap(runs_, later);
    while (runs_.size() > 1) {
        std::ranges::pop_heap(runs_, later);
        Run& run = runs_.back();
        while (run.next != run.end && !later(run, runs_.front())) hand_over(*run.next++);
        if (run.next == run.end) {
            runs_.pop_back();
        } else {
            std::ranges::push_heap(runs_, later);
        }
    }
    for (const Waiting& waiting : std::span{runs_[0].next, runs_[0].end}) hand_over(waiting);
    waiting_.erase(waiting_.begin(), waiting_.begin() + static_cast<std::ptrdiff_t>(count));
}

void Pump::place_in_runs(std::span<Waiting> batch, Time now) {
    const Placer place{*this, now};
    const Waiting* const first = batch.data();
    const Waiting* const end = first + batch.size();
    runs_.assign(1, {first, end});
    Time newest = earliest_;
    for (Waiting& waiting : batch) {
        Event& event = waiting.event;
        event.time = place(event.time);
        if (event.time >= newest) {
            newest = event.time;
            continue;
        }
        const Waiting* same_device = &waiting - 1;
        while (same_device != first && same_device->event.device != event.device) --same_device;
        if (same_device->event.device == event.device) event.time = std::max(event.time, same_device->event.time);
        if (event.time >= (&waiting - 1)->event.time) continue;
        runs_.back().end = &waiting;
        runs_.push_back({&waiting, end});
    }
    earliest_ = newest;
}

void Pump::hand_over(const Waiting& waiting) {
    if (std::holds_alternative<std::monostate>(waiting.instead)) [[likely]] {
        input_->push(waiting.event);
    } else {
        hand_over_instead(*input_, waiting.event.time, waiting.instead);
    }
}

// `Input` cancels what is still held when `change` reaches it. A platform lets go of a control once, though SDL
// then also zeroes a stick that rested a little off centre. Anything earlier is the player's.
void Pump::drop_releases_before(const Change& change) {
    const auto is_event = [](const Waiting& it) { return std::holds_alternative<std::monostate>(it.instead); };
    auto first = waiting_.end();
    for (; first != waiting_.begin(); --first) {
        const Event& event = first[-1].event;
        // The pointer may leave the window between those releases and the loss of focus.
        if (std::holds_alternative<PointerLeave>(first[-1].instead)) continue;
        if (!is_event(first[-1])) break;
        if (!cuts_off(change, event.device) || !could_let_go(input_->catalog(), event)) break;
        const bool repeated = std::any_of(first, waiting_.end(), [&](const Waiting& it) {
            return is_event(it) && it.event.control == event.control;
        });
        if (repeated && std::max(std::abs(event.value.x), std::abs(event.value.y)) > widest_rest) break;
    }
    waiting_.erase(std::remove_if(first, waiting_.end(), is_event), waiting_.end());
}

}  // namespace tiller
