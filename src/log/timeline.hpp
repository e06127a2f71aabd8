#pragma once

#include "log/log.hpp"
#include "tiller/counters.hpp"
#include "tiller/detail/inlining.hpp"

namespace tiller::detail {

/// Leaves room to add any timer to it.
inline constexpr Time last_time = never - std::chrono::hours{24};

/// When the latest two frames ended.
struct FrameClock {
    Time now{};
    Time previous{};
};

/// Writes the log, and keeps its times in order.
class Timeline {
public:
    Timeline(std::size_t capacity, Counters& counters);

    /// Before anything is written.
    void set_readers(LogReaders& readers) { readers_ = &readers; }

    [[nodiscard]] const Log& log() const { return log_; }
    [[nodiscard]] const FrameClock& clock() const { return clock_; }
    [[nodiscard]] Time now() const { return clock_.now; }
    /// The time of the latest thing that happened, which is that of whatever is appended.
    [[nodiscard]] Time latest() const { return latest_; }

    /// Something happens at `time`, or as near to it as order allows.
    void stamp(Time time) {
        if (time < latest_ || time >= last_time) [[unlikely]]
            time = clamp_time(time, latest_);
        latest_ = time;
    }

    /// The same for a time that is known to be in order.
    void advance(Time time) { latest_ = time; }

    TILLER_INLINE Entry& append(EntryType type, Port port, ControlKey control = 0) {
        stop_merging();
        return write(type, port, control);
    }

    // A mouse can report 8,000 times a second, so its reports share an entry for as long as no reader could tell.
    [[nodiscard]] Distance& motion() {
        if (latest_ >= merge_until_ || open_motion_ == nullptr)
            open(open_motion_, EntryType::motion, mouse::motion).distance = {};
        return open_motion_->distance;
    }
    /// Reports before this time may join that too.
    [[nodiscard]] Time merges_until() const { return merge_until_; }
    void move_mouse(Vec2 position) {
        if (latest_ >= merge_until_ || open_position_ == nullptr)
            open(open_position_, EntryType::position, mouse::position);
        open_position_->value = position;
    }
    /// Some bindings can tell one report from the next.
    void allow_merging(bool allowed);
    /// A reader has come, whose steps may end anywhere.
    void forget_step_ends() { merge_until_ = step_end_ = {}; }

    /// After all that has been written.
    [[nodiscard]] LogPlace end() const { return {latest_, log_.entries.end()}; }
    /// `wanted`, or else the first place after it that keeps the commands in the order in which they were made.
    [[nodiscard]] LogPlace place_for_command(LogPlace wanted) const;
    void add_command(LogPlace place, std::uint16_t players, ReaderCommand command);
    /// Frees what the commands with these numbers hold. Every reader must be past them.
    void clear_commands(std::uint64_t first, std::uint64_t end);

    void end_frame(Time now) {
        clock_ = {now >= clock_.now && now <= last_time ? now : clamp_time(now, clock_.now), clock_.now};
        if (latest_ >= clock_.now) pull_back();
        latest_ = clock_.now;
        stop_merging();
    }

private:
    void stop_merging() { merge_until_ = {}; }

    TILLER_INLINE Entry& write(EntryType type, Port port, ControlKey control) {
        if (log_.entries.full()) [[unlikely]]
            make_room(log_.entries, &LogProgress::entry);
        Entry& entry = log_.entries.append();
        entry.time = latest_;
        entry.type = type;
        entry.port = port;
        entry.control = control;
        return entry;
    }

    TILLER_INLINE Entry& open(Entry*& entry, EntryType type, Control control) {
        if (latest_ >= merge_until_) {
            open_motion_ = open_position_ = nullptr;
            if (latest_ >= step_end_ && merging_allowed_) step_end_ = readers_->next_step_end(latest_);
            merge_until_ = step_end_;
        }
        entry = &write(type, mouse_port, key_of(control));
        return *entry;
    }
    [[nodiscard]] TILLER_RARE Time clamp_time(Time time, Time earliest);
    TILLER_RARE void pull_back();
    template <class Item>
    TILLER_RARE void make_room(Ring<Item>& ring, std::uint64_t LogProgress::* number);

    Counters& counters_;
    LogReaders* readers_ = nullptr;
    Log log_;
    FrameClock clock_;
    Time latest_{};
    LogPlace last_command_;

    bool merging_allowed_ = true;
    Time step_end_{};     // No reader's step ends between `latest_` and this.
    Time merge_until_{};  // The two entries take further reports before this time.
    Entry* open_motion_ = nullptr;
    Entry* open_position_ = nullptr;
};

}  // namespace tiller::detail
