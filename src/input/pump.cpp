#include "tiller/pump.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "input/core.hpp"
#include "tiller/detail/inlining.hpp"
#include "tiller/detail/shifted.hpp"
#include "tiller/detail/utf8.hpp"
#include "tiller/shape/math.hpp"

namespace tiller {
namespace {

constexpr Time longest_backdating = std::chrono::milliseconds{50};
constexpr Time instant{1};
constexpr float widest_rest = 0.25F;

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
TILLER_RARE void lose_focus(Input& input, Time time) {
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
TILLER_NO_INLINE void hand_over_other(Input& input, Time time, const auto& what) {
    if (const auto* touch = std::get_if<Touch>(&what)) input.push(time, *touch);
    if (std::holds_alternative<PointerLeave>(what)) input.push(time, PointerLeave{});
    if (const auto* character = std::get_if<char32_t>(&what)) input.push_text(*character);
}

}  // namespace

/// Where stamps can lie in the frame that has got as far as `now`. All three are on the platform's clock, since taking
/// its origin from a wild stamp could overflow.
struct Pump::Window {
    Window(const Pump& pump, Time now) : first(pump.origin_ + pump.earliest_), last(first) {
        if (!pump.refocused_ && now > pump.earliest_) last = pump.origin_ + now - instant;
        unknown = detail::clamp(pump.origin_ + now - longest_backdating, first, last);
        if (!pump.timestamps_) first = last = unknown;
    }

    [[nodiscard]] Time place(Time stamp) const {
        return stamp == unstamped ? unknown : detail::clamp(stamp, first, last);
    }

    Time first;
    Time last;
    Time unknown{};
};

TILLER_RARE Pump::Pump(Input& input, std::function<Time()> clock)
    : input_(&input),
      clock_(std::move(clock)),
      origin_(clock_() - input.now()),
      earliest_(input.now()),
      events_(capacity) {
    others_.reserve(capacity);
    runs_.reserve(capacity);
}

TILLER_INLINE Time Pump::read_clock() const {
    return std::max(clock_() - origin_, earliest_);
}

void Pump::make_room() {
    deliver(capacity / 2, read_clock());
}

void Pump::push_other(const Event& when, const decltype(Other::what)& what) {
    push(when);
    others_.push_back({count_ - 1, what});
}

void Pump::push(const Change& change, Time stamp) {
    if (const auto* touch = std::get_if<Touch>(&change)) return push_other({stamp, DeviceHandle::touch}, *touch);
    if (std::holds_alternative<PointerLeave>(change)) return push_other({stamp, DeviceHandle::mouse}, PointerLeave{});
    drop_releases_before(change);
    const Time now = read_clock();
    deliver(count_, now);
    const bool was_focused = input_->focused();
    earliest_ = Window{*this, now}.place(stamp) - origin_;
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
    push_other({stamp, DeviceHandle::keyboard}, character);
}

void Pump::learn_shifted(char32_t character) {
    if (count_ == 0) return;
    const Event press = events_[count_ - 1];
    if (press.value.x == 0 || !detail::is_new_shifted(input_->layout(), press.control, character)) return;
    --count_;
    KeyboardLayout layout = input_->layout();
    layout.shifted[press.control.index] = character;
    push(layout, press.time);
    push(press);
}

void Pump::flush() {
    deliver(count_, read_clock());
}

TILLER_RARE DeviceHandle Pump::connect(const DeviceInfo& info, std::span<const Event> levels) {
    const Time now = read_clock();
    deliver(count_, now);
    const Time time = earliest_ = Window{*this, now}.unknown - origin_;
    const DeviceHandle device = input_->connect(time, info);
    if (device == DeviceHandle::none) return device;

    for (const Event& level : levels) input_->push({time, device, level.control, level.value});
    // Whatever else came at that very time would count as rest too.
    if (!refocused_) earliest_ = std::min(time + instant, std::max(time, now - instant));
    return device;
}

const Step& Pump::frame() {
    const Time now = read_clock();
    if (count_ != 0) deliver(count_, now);
    earliest_ = now;
    refocused_ = false;
    return detail::InputAccess::core(*input_).end_frame(now);
}

void Pump::deliver(std::size_t count, Time now) {
    if (count == 0) return;
    place_in_runs(std::span{events_}.first(count), now);
    if (runs_.size() > 1) merge_runs();
    hand_over({runs_[0].next, runs_[0].end});

    count_ -= count;
    if (count_ == 0) return others_.clear();
    std::ranges::copy(std::span{events_}.subspan(count, count_), events_.begin());
    std::erase_if(others_, [count](const Other& other) { return other.place < count; });
    for (Other& other : others_) other.place -= count;
}

// A platform's queue is a few runs, often one for each device, so merging them is far less work than a sort. This
// hands events over until one run is left.
TILLER_NO_INLINE void Pump::merge_runs() {
    // Of two at the same time, the one that was pushed first goes first.
    const auto later = [](const Run& a, const Run& b) {
        return std::pair{a.next->time, a.next} > std::pair{b.next->time, b.next};
    };
    std::ranges::make_heap(runs_, later);
    while (runs_.size() > 1) {
        std::ranges::pop_heap(runs_, later);
        Run& run = runs_.back();
        const Event* const first = run.next;
        while (run.next != run.end && !later(run, runs_.front())) ++run.next;
        hand_over({first, run.next});
        if (run.next == run.end) {
            runs_.pop_back();
        } else {
            std::ranges::push_heap(runs_, later);
        }
    }
}

void Pump::place_in_runs(std::span<Event> batch, Time now) {
    const Window window{*this, now};
    const Time origin = origin_;
    runs_.clear();
    runs_.push_back({batch.data(), batch.data() + batch.size()});
    Time newest = window.first;
    for (Event& event : batch) {
        Time stamp = event.time;
        if (stamp < newest || stamp > window.last || stamp == unstamped) [[unlikely]] {
            stamp = window.place(stamp);
            if (stamp < newest) {
                place_late(event, stamp - origin);
                continue;
            }
        }
        newest = stamp;
        event.time = stamp - origin;
    }
    earliest_ = newest - origin;
}

/// Another event has a later time. This one may start a run, but it stays behind those of its own device.
TILLER_NO_INLINE void Pump::place_late(Event& event, Time time) {
    const Event* same_device = &event - 1;
    while (same_device != events_.data() && same_device->device != event.device) --same_device;
    event.time = same_device->device == event.device ? std::max(time, same_device->time) : time;
    if (event.time >= (&event - 1)->time) return;
    const Event* const end = std::exchange(runs_.back().end, &event);
    runs_.push_back({&event, end});
}

void Pump::hand_over(std::span<const Event> in_order) {
    detail::Core& core = detail::InputAccess::core(*input_);
    if (others_.empty()) return core.push(in_order);
    auto next = static_cast<std::size_t>(in_order.data() - events_.data());
    const std::size_t end = next + in_order.size();
    for (auto other = std::ranges::lower_bound(others_, next, {}, &Other::place);
         other != others_.end() && other->place < end; ++other) {
        core.push(std::span{events_}.subspan(next, other->place - next));
        hand_over_other(*input_, events_[other->place].time, other->what);
        next = other->place + 1;
    }
    core.push(std::span{events_}.subspan(next, end - next));
}

// `Input` cancels what is still held when `change` reaches it. A platform lets go of a control once, though SDL
// then also zeroes a stick that rested a little off centre. Anything earlier is the player's.
TILLER_RARE void Pump::drop_releases_before(const Change& change) {
    std::size_t first = count_;
    auto kept = others_.end();
    for (; first != 0; --first) {
        if (kept != others_.begin() && (kept - 1)->place == first - 1) {
            // The pointer may leave the window between those releases and the loss of focus.
            if (!std::holds_alternative<PointerLeave>((kept - 1)->what)) break;
            --kept;
            continue;
        }
        const Event& event = events_[first - 1];
        if (!cuts_off(change, event.device) || !could_let_go(input_->catalog(), event)) break;
        const bool repeated =
            std::ranges::count(std::span{events_}.subspan(first, count_ - first), event.control, &Event::control) != 0;
        if (repeated && std::max(std::abs(event.value.x), std::abs(event.value.y)) > widest_rest) break;
    }
    for (count_ = first; kept != others_.end(); ++kept) {
        events_[count_] = events_[kept->place];
        kept->place = count_++;
    }
}

}  // namespace tiller
