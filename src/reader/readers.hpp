#pragma once

#include <memory>
#include <vector>

#include "reader/paced_reader.hpp"

namespace tiller::detail {

/// All who read one log: the frames, and the game's fixed and manual readers.
class Readers final : private LogReaders {
public:
    Readers(Timeline& timeline, const std::shared_ptr<const Tables>& tables, std::size_t event_capacity,
            const Observers& observers, Counters& counters);

    /// Takes what has been logged so far as the state to start from.
    void start() { frames_.read_before(never, {}); }
    /// After the timeline has ended its frame.
    TILLER_INLINE const Step& end_frame() {
        const auto [now, previous] = timeline_.clock();
        reading_ = nullptr;
        if (frames_.clock() > now || now - previous > longest_rate) [[unlikely]]
            mend_frame();
        return frames_.step_until(
            never, {.end = now, .number = frame_number_++, .seconds = static_cast<float>(to_seconds(now - previous))});
    }
    [[nodiscard]] const Cursor& frames() const { return frames_; }

    PacedReader& add(std::optional<int> rate, Time catch_up);
    void remove(PacedReader& reader);

    /// The game is reading this reader's step, or with null the frame.
    void set_reading(PacedReader* reader) { reading_ = reader; }
    /// The end of that step or frame.
    [[nodiscard]] LogPlace place() const { return (reading_ != nullptr ? reading_->cursor() : frames_).place(); }
    /// The same for a change of this reader's time scale.
    [[nodiscard]] Time time_for_scale(const PacedReader& reader) const;

    /// While it is on, the game may be looking at its steps, so a full log must leave them alone.
    void protect_steps(bool on) { steps_protected_ = on; }

    /// Has paused readers follow the frames, up to the command of this number. Gives the next one that any reader
    /// needs.
    [[nodiscard]] std::uint64_t pass_commands(std::uint64_t end);

    void snapshot_clocks(Snapshot& snapshot) const;

private:
    TILLER_RARE void mend_frame();
    [[nodiscard]] LogProgress slowest() const override;
    void read_early(LogProgress goal) override;
    [[nodiscard]] Time next_step_end(Time time) const override;

    Timeline& timeline_;
    ReaderSetting setting_;
    Cursor frames_;
    std::int64_t frame_number_ = 0;
    std::vector<std::unique_ptr<PacedReader>> paced_;
    PacedReader* reading_ = nullptr;
    bool steps_protected_ = false;
};

}  // namespace tiller::detail
