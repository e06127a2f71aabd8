#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "tiller/handle.hpp"
#include "tiller/player.hpp"
#include "tiller/time.hpp"
#include "tiller/vec.hpp"

namespace tiller {

enum class ActionEventType : std::uint8_t {
    pressed,
    released,
    cancelled,  ///< A hold ended without the player letting go: a menu opened, or a pad was unplugged.
    changed,    ///< An `axis`, a `vector` or a `position` took a new value.
    moved,      ///< An `amount` or a `motion` travelled. There is one for the whole step, at its end.
};

/// One thing that an action did.
struct ActionEvent {
    Time time{};
    ActionId action{};
    ActionEventType type = ActionEventType::pressed;
    Vec2 value{};  ///< The new value, or the distance. For a button, where the pointer was, in window coordinates.

    friend constexpr bool operator==(const ActionEvent&, const ActionEvent&) = default;
};

namespace detail {

struct ButtonData {
    std::uint32_t presses = 0;
    std::uint32_t releases = 0;
    std::uint32_t cancels = 0;
    bool held = false;
    bool last_press_cancelled = false;
    float progress = 0;
    Time pressed_at = -never;
    Pointer pointer{};

    friend constexpr bool operator==(const ButtonData&, const ButtonData&) = default;
};

/// A position keeps its window coordinates in `value` and its 0..1 coordinates in `mean`.
struct ValueData {
    Vec2 value{};
    Vec2 mean{};
    bool known = false;
    bool inside = false;

    [[nodiscard]] static constexpr ValueData of(const Pointer& pointer) {
        return {pointer.window, pointer.unit, pointer.known, pointer.inside};
    }
    [[nodiscard]] constexpr Pointer pointer() const { return {value, mean, known, inside}; }

    friend constexpr bool operator==(const ValueData&, const ValueData&) = default;
};

inline constexpr ButtonData button_at_rest{};
inline constexpr ValueData value_at_rest{};

/// Where a step lies in time.
struct StepSpan {
    std::int64_t number = 0;
    Time start{};
    Time end{};
    float seconds = 0;

    friend bool operator==(const StepSpan&, const StepSpan&) = default;
};

struct StepData {
    StepSpan span{};
    std::vector<ButtonData> buttons{};  // Both are indexed by action.
    std::vector<ValueData> values{};
    std::vector<ActionEvent> events{};
    std::int64_t skipped = 0;
    std::uint32_t origin = 0;  // As in `ActionId`.
    bool resumed = false;
    bool events_dropped = false;

    // An action that a reload added after this step was made is at rest.
    [[nodiscard]] const ButtonData& button(std::size_t action) const {
        return action < buttons.size() ? buttons[action] : button_at_rest;
    }
    [[nodiscard]] const ValueData& value(std::size_t action) const {
        return action < values.size() ? values[action] : value_at_rest;
    }

    friend bool operator==(const StepData&, const StepData&) = default;
};

struct StepAccess;
class StepBuilder;

}  // namespace detail

/// What a button action did in a step. Over all steps, presses - releases - cancels = held.
class ButtonState {
public:
    explicit ButtonState(const detail::ButtonData& data) : data_(data) {}

    /// It went down at least once. A tap within one step is both `pressed` and `released`.
    [[nodiscard]] bool pressed() const { return data_.presses != 0; }
    /// The player let go at least once.
    [[nodiscard]] bool released() const { return data_.releases != 0; }
    /// A hold ended for another reason: a context change, lost focus, an unplugged pad.
    [[nodiscard]] bool cancelled() const { return data_.cancels != 0; }
    /// It is down at the step's end.
    [[nodiscard]] bool held() const { return data_.held; }

    [[nodiscard]] int presses() const { return static_cast<int>(data_.presses); }
    [[nodiscard]] int releases() const { return static_cast<int>(data_.releases); }
    [[nodiscard]] int cancels() const { return static_cast<int>(data_.cancels); }

    /// 0..1: how near a `hold` binding is to firing, for a filling ring. 1 from then until it is let go.
    [[nodiscard]] float progress() const { return data_.progress; }

    /// Where the pointer was at the moment of the latest press.
    [[nodiscard]] Pointer pointer() const { return data_.pointer; }

private:
    detail::ButtonData data_;
};

/// What one player's actions did during one stretch of time: a frame or a fixed step. It is plain data. The step
/// that a reader gives is valid until the next event is pushed or that reader moves on; copy it to keep it.
/// An action that a reload added later reads as at rest.
class Step {
public:
    /// Every action is at rest.
    Step() = default;
    /// A copy holds every player's side. Assigning allocates only if the step is larger than any that it has held.
    Step(const Step& other) { *this = other; }
    Step& operator=(const Step& other);
    Step(Step&&) noexcept = default;
    Step& operator=(Step&&) noexcept = default;
    ~Step() = default;

    [[nodiscard]] ButtonState operator[](Button action) const { return ButtonState{button(action)}; }
    /// -1..1 at the step's end.
    [[nodiscard]] float operator[](Axis action) const { return value(action).value.x; }
    /// Of length 1 at most, at the step's end.
    [[nodiscard]] Vec2 operator[](Vector action) const { return value(action).value; }
    /// How far it travelled during the step. Do not multiply it by a frame time.
    [[nodiscard]] float operator[](Amount action) const { return value(action).value.x; }
    [[nodiscard]] Vec2 operator[](Motion action) const { return value(action).value; }
    [[nodiscard]] Pointer operator[](Position action) const { return value(action).pointer(); }

    /// The mean over the step, weighted by time. It shows a move that began and ended inside the step.
    [[nodiscard]] float mean(Axis action) const { return value(action).mean.x; }
    [[nodiscard]] Vec2 mean(Vector action) const { return value(action).mean; }

    /// How long it has been down at the step's end; zero if it is up.
    [[nodiscard]] Time held_for(Button action) const {
        return button(action).held ? data_.span.end - button(action).pressed_at : Time{};
    }

    /// All that happened, in order.
    [[nodiscard]] std::span<const ActionEvent> events() const { return data_.events; }

    /// Another player's side of the same step. A reader gives player 1's.
    [[nodiscard]] const Step& player(Player player) const {
        return player.index() < players_.size() ? *players_[player.index()] : only_side(player);
    }

    /// For a menu that any player can drive: the edges of all, and the strongest value.
    [[nodiscard]] ButtonState anyone(Button action) const;
    [[nodiscard]] float anyone(Axis action) const;
    [[nodiscard]] Vec2 anyone(Vector action) const;

    /// The step covers [start_time, end_time).
    [[nodiscard]] Time start_time() const { return data_.span.start; }
    [[nodiscard]] Time end_time() const { return data_.span.end; }
    /// Its length. Exactly 1 / rate for every fixed step.
    [[nodiscard]] float seconds() const { return data_.span.seconds; }
    /// Fixed step n begins at n / rate. Frames count from 0.
    [[nodiscard]] std::int64_t number() const { return data_.span.number; }

    /// How many fixed steps before this one were skipped after a stall. It carries their edges and distances.
    [[nodiscard]] std::int64_t skipped() const { return data_.skipped; }
    /// It is the first after a pause: what was held is cancelled, and the levels are the current ones.
    [[nodiscard]] bool resumed() const { return data_.resumed; }
    /// More happened than `events()` holds (`InputOptions::event_capacity`). `changed` events go first. The counts
    /// and totals are still exact, and the list still leaves every action in its true state.
    [[nodiscard]] bool events_dropped() const { return data_.events_dropped; }

    /// It compares these two sides, and not the other players'.
    friend bool operator==(const Step& a, const Step& b) { return a.data_ == b.data_; }

private:
    friend struct detail::StepAccess;
    friend class detail::StepBuilder;

    [[nodiscard]] const Step& only_side(Player player) const;

    // A game reads many actions in each step, so one comparison checks both the origin and the index of a usual handle.
    template <class Data>
    [[nodiscard]] const Data& find(ActionId action, const std::vector<Data>& all, const Data* at_rest) const {
        const std::uint64_t place =
            ((std::uint64_t{action.origin} << 32U) | action.index) - (std::uint64_t{data_.origin} << 32U);
        if (place < all.size()) [[likely]]
            return all[static_cast<std::size_t>(place)];
        const ActionId other{static_cast<std::uint32_t>(place),
                             static_cast<std::uint32_t>(place >> 32U) + data_.origin};
        return detail::checked_index(other, data_.origin) < all.size() ? all[other.index] : *at_rest;
    }
    [[nodiscard]] const detail::ButtonData& button(ActionId action) const {
        return find(action, data_.buttons, &detail::button_at_rest);
    }
    [[nodiscard]] const detail::ValueData& value(ActionId action) const {
        return find(action, data_.values, &detail::value_at_rest);
    }

    detail::StepData data_;
    std::span<const Step* const> players_;  // Every player's side; empty if this is the only one.
    std::vector<Step> copies_;              // In a copy, `players_` leads to these two.
    std::vector<const Step*> copy_addresses_;
};

/// Remembers a press for a while, so that a jump pressed just before landing still happens. It is plain data: keep
/// it with the character's state, and it rolls back with it.
class PressBuffer {
public:
    /// It has no action, and is never ready.
    PressBuffer() = default;
    PressBuffer(Button action, Time window) : action_(action), window_(window) {}

    /// Whether it was pressed in this step or within the window before its end, and not used or cancelled since.
    [[nodiscard]] bool ready(const Step& step) const;

    /// The same, and uses the press up.
    bool take(const Step& step);

private:
    Button action_{};
    Time window_{};
    Time used_ = -never;
};

}  // namespace tiller
