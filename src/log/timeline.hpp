#pragma once

#include <memory>
#include <vector>

#include "reader/paced_cursor.hpp"
#include "tiller/input.hpp"

namespace tiller::detail {

/// Writes the log, keeps its times in order, and owns the readers that read it.
class Timeline {
public:
    Timeline(const std::shared_ptr<const Tables>& tables, std::size_t capacity, const Observers& observers,
             Counters& counters);

    [[nodiscard]] Time now() const { return clock_.now; }
    /// The time of the latest thing that happened, which is that of whatever is appended.
    [[nodiscard]] Time latest() const { return latest_; }

    /// Something happens at `time`, or as near to it as order allows.
    void stamp(Time time) {
        if (time >= latest_ && time < last_time) [[likely]] {
            latest_ = time;
        } else {
            clamp_time(time);
        }
    }

    Entry& append(EntryType type, Port port, ControlKey control = 0) {
        make_room_for_entry();
        return append_at(latest_, type, port, control);
    }

    /// The mouse's reports are added up for as long as no reader could tell.
    void add_motion(Distance distance);
    void move_mouse(Vec2 position);
    /// How far the frames have seen the mouse go since this was last asked.
    [[nodiscard]] Vec2 take_mouse_travel() {
        mouse_moved_ = false;
        return frames_.take_mouse_travel().counts();
    }
    [[nodiscard]] bool mouse_moved() const { return mouse_moved_; }

    // The same for `Routine`, which first asks whether the time is sound and there is room.
    [[nodiscard]] bool can_append(Time time) const {
        // One comparison refuses both the past and anything more than a second on.
        const auto wait = static_cast<std::uint64_t>(time.count()) - static_cast<std::uint64_t>(latest_.count());
        return wait < 1'000'000'000 && !log_.entries.full();
    }
    Entry& append_at(Time time, EntryType type, Port port, ControlKey control) {
        latest_ = time;
        close_merges();
        return place(type, port, control);
    }
    void start_motion(Time time, Distance distance) {
        latest_ = time;
        open_merges();
        if (open_motion_ == nullptr) {
            open_motion_ = &place(EntryType::motion, mouse_port, key_of(mouse::motion));
            open_motion_->distance = {};
        }
        open_motion_->distance += distance;
        quick_motion_until_ = merge_until_;
        mouse_moved_ = true;
    }
    [[nodiscard]] bool motion_is_open(Time time) const { return time >= latest_ && time < quick_motion_until_; }
    void merge_motion(Time time, Distance distance) {
        latest_ = time;
        open_motion_->distance += distance;
    }
    void close_quick_motion() { quick_motion_until_ = {}; }

    void allow_merging(bool allowed);

    /// When an order applies.
    enum class When : std::uint8_t {
        latest,       ///< After all that has been pushed.
        end_of_step,  ///< At the end of the step or frame that the game is reading.
    };
    [[nodiscard]] Time time_of(When when) const;
    void command(When when, std::uint16_t players, Order order);

    /// Takes what has been logged so far as the state to start from.
    void start() { frames_.read_before(never, {}); }
    const Step& end_frame(Time now) {
        if (now < clock_.now || now > last_time) {
            ++counters_.clamped_times;
            now = std::clamp(now, clock_.now, last_time);
        }
        clock_ = {now, clock_.now};
        if (latest_ >= now) pull_back_to(now);
        latest_ = now;
        reading_ = nullptr;
        close_merges();
        observers_.tell_frame(now);

        return frames_.step_until(never,
                                  {now, frame_number_++, 0, static_cast<float>(to_seconds(now - clock_.previous))});
    }
    [[nodiscard]] const Cursor& frames() const { return frames_; }

    PacedCursor& add_reader(std::optional<StepGrid> grid, Time catch_up);
    void remove_reader(PacedCursor& reader);
    /// The game is reading this reader's step, or with null the frame.
    void set_reading(PacedCursor* reader) { reading_ = reader; }

private:
    /// Leaves room to add any timer to it.
    static constexpr Time last_time = never - std::chrono::hours{24};

    Entry& place(EntryType type, Port port, ControlKey control) {
        Entry& entry = log_.entries.append();
        entry.time = latest_;
        entry.type = type;
        entry.port = port;
        entry.control = control;
        return entry;
    }

    void make_room_for_entry();
    void close_merges() { merge_until_ = quick_motion_until_ = {}; }
    void open_merges() {
        if (latest_ < merge_until_) return;
        open_motion_ = open_position_ = nullptr;
        close_merges();
        if (merging_allowed_) merge_until_ = readers_.empty() ? last_time : next_boundary();
    }
    [[nodiscard]] Time next_boundary() const;
    void clamp_time(Time time);
    void pull_back_to(Time now);
    [[nodiscard]] const Cursor& reading() const { return reading_ != nullptr ? reading_->cursor() : frames_; }

    template <class Item>
    void make_room(Ring<Item>& ring, std::uint64_t (Cursor::*number)() const);

    const Observers& observers_;
    Counters& counters_;
    Log log_;
    FrameClock clock_;
    Time latest_{};
    Cursor frames_;
    std::int64_t frame_number_ = 0;
    std::vector<std::unique_ptr<PacedCursor>> readers_;
    PacedCursor* reading_ = nullptr;
    Time last_command_time_{};
    std::uint64_t last_command_entry_ = 0;

    bool merging_allowed_ = true;
    Time merge_until_{};         // The two entries are open before this time.
    Time quick_motion_until_{};  // The same, if there is one for motion and `Routine` may add to it.
    bool mouse_moved_ = false;
    Entry* open_motion_ = nullptr;
    Entry* open_position_ = nullptr;
};

}  // namespace tiller::detail
