#pragma once

#include <memory>
#include <vector>

#include "action/paced_cursor.hpp"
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
            stamp_wild(time);
        }
    }

    TILLER_HOT Entry& append(EntryType type, Slot slot, ControlKey control = 0) {
        close_merges();
        return place(type, slot, control);
    }

    /// The mouse's reports are added up for as long as no reader could tell.
    void add_motion(Distance distance);
    void move_mouse(Vec2 position);
    /// The entry that mouse motion at `time` can simply be added to, in which case this stamps it; or null.
    [[nodiscard]] Entry* open_motion(Time time) {
        if (time < latest_ || time >= merge_until_ || open_motion_ == nullptr) return nullptr;
        latest_ = time;
        return open_motion_;
    }
    void allow_merging(bool allowed);

    /// When an order applies.
    enum class When : std::uint8_t {
        latest,       ///< After all that has been pushed.
        end_of_step,  ///< At the end of the step or frame that the game is reading.
    };
    [[nodiscard]] Time time_of(When when) const;
    void command(When when, std::uint16_t players, Order order);

    /// Takes what has been logged so far as the state to start from.
    void start() { frames_.read_before(never); }
    const Step& end_frame(Time now);
    [[nodiscard]] const Cursor& frames() const { return frames_; }

    PacedCursor& add_reader(std::optional<StepGrid> grid, Time catch_up);
    void remove_reader(PacedCursor& reader);
    /// The game is reading this reader's step, or with null the frame.
    void set_reading(PacedCursor* reader) { reading_ = reader; }

private:
    /// Leaves room to add any timer to it.
    static constexpr Time last_time = never - std::chrono::hours{24};

    TILLER_HOT Entry& place(EntryType type, Slot slot, ControlKey control) {
        if (log_.entries.full()) [[unlikely]] make_room(log_.entries, &Cursor::entry_number);
        Entry& entry = log_.entries.append();
        entry.time = latest_;
        entry.type = type;
        entry.slot = slot;
        entry.control = control;
        return entry;
    }

    void close_merges() { merge_until_ = {}; }
    void open_merges();
    void stamp_wild(Time time);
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
    Time merge_until_{};  // The two entries are open before this time.
    Entry* open_motion_ = nullptr;
    Entry* open_position_ = nullptr;
};

}  // namespace tiller::detail
