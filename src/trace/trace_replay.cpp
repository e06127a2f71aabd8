#include <algorithm>
#include <deque>
#include <sstream>

#include "file/files.hpp"
#include "input/input_access.hpp"
#include "tiller/trace.hpp"
#include "trace/trace_interpreter.hpp"

namespace tiller {

using detail::Gap;
using detail::InputAccess;
using detail::TraceLine;
using detail::TraceLines;

class TraceReplay::State {
public:
    State(Input& input, std::unique_ptr<std::istream> stream, std::string_view file, const TraceOptions& options)
        : input_(input), file_(file), lines_(std::move(stream)), interpreter_(input, options) {
        look_ahead();
    }

    const Step& frame(Time now) {
        while (next_time_ < std::min(now, never)) play_line();
        return input_.frame(now);
    }

    void frame(Time now, FixedSteps& steps, const OnStep& on_step, const MaySkip& may_skip) {
        now = std::clamp(now, input_.now(), never);
        Time end{};
        do {
            end = next_stop(now);
            while (next_time_ < end) {
                if (is_crowded(steps, end)) {
                    end = next_time_;
                    waiting_ = 0;
                    break;
                }
                play_line();
                ++waiting_;
                if (const auto& scale = interpreter_.time_scale();
                    scale && (scale->rate == 0 || scale->rate == clock(steps).rate())) {
                    InputAccess::set_time_scale(steps, *scale);
                }
                if (!take_gap(clock(steps))) continue;
                read(steps, on_step, may_skip);
                end = next_stop(now);
            }
            input_.frame(end);
            read(steps, on_step, may_skip);
            if (clock(steps).start_of(InputAccess::next_number(steps)) > last_time_) waiting_ = 0;
        } while (end < now);
    }

    void fail(Errors errors) {
        errors_ = std::move(errors);
        for (Error& error : errors_) error.file = file_;
        next_time_ = never;
    }

    [[nodiscard]] Time next_time() const { return next_time_; }
    [[nodiscard]] Time last_time() const { return last_time_; }
    [[nodiscard]] Time start_time() const { return lines_.start(); }
    [[nodiscard]] const Errors& errors() const { return errors_; }
    [[nodiscard]] std::string_view device_name(DeviceHandle device) const { return interpreter_.device_name(device); }

private:
    struct ComingGap : Gap {
        std::int64_t first_step = 0;
    };

    static const detail::StepClock& clock(const FixedSteps& steps) { return InputAccess::clock(steps); }

    void play_line() {
        last_time_ = next_time_;
        last_number_ = lines_.peek()->number;
        if (Errors errors = interpreter_.play(*lines_.peek()); !errors.empty()) return fail(std::move(errors));
        lines_.pop();
        look_ahead();
    }

    void look_ahead() {
        const TraceLine* line = lines_.peek();
        next_time_ = line != nullptr ? line->time : never;
        if (line != nullptr && line->fault) fail({*line->fault});
    }

    /// Whether the next line starts a later step, and the event buffer could fill before this frame's `end`. The
    /// reader would then take events early, into a step that depends on the frame rate.
    bool is_crowded(const FixedSteps& steps, Time end) {
        if (next_time_ <= std::max(last_time_, input_.now())) return false;
        if (clock(steps).step_at(next_time_) <=
            std::max(InputAccess::next_number(steps), clock(steps).step_at(last_time_)))
            return false;
        const TraceLine* far = lines_.peek(TraceLines::lookahead - 1);
        return waiting_ >= TraceLines::lookahead || (far != nullptr && far->time < end);
    }

    bool take_gap(const detail::StepClock& clock) {
        constexpr std::size_t most_waiting = 1024;
        const std::optional<Gap>& gap = interpreter_.gap();
        if (!gap || gap->rate != clock.rate()) return false;
        gaps_.push_back({*gap, clock.step_at(gap->from)});
        if (gaps_.size() > most_waiting) {
            fail({{.message = "too many skips and pauses overlap: the limit is " + std::to_string(most_waiting),
                   .line = last_number_,
                   .column = 1}});
        }
        return true;
    }

    /// The reader goes on from the end of a frame, so one must end with each gap.
    [[nodiscard]] Time next_stop(Time now) const {
        const auto gap = std::ranges::find_if(gaps_, [this](const Gap& each) { return each.until > input_.now(); });
        return gap == gaps_.end() ? now : std::min(now, std::max(gap->until, last_time_));
    }

    void read(FixedSteps& steps, const OnStep& on_step, const MaySkip& may_skip) {
        while (pass_gaps(steps)) {
            bool steady = false;
            bool given = false;
            bool counted = false;
            for (const Step& step : steps.due()) {
                counted = step.start_time() >= lines_.start();
                if (counted) on_step(step);
                steady = is_steady(step) && (!counted || (may_skip && may_skip(step)));
                given = true;
                break;
            }
            if (!given) return;
            if (!steady) continue;
            // The step after these is read, and tells of them. That must not be a gap's, or the recording's first.
            Time limit = gaps_.empty() ? never : gaps_.front().from;
            if (!counted) limit = std::min(limit, lines_.start());
            InputAccess::skip_to(steps, std::min(clock(steps).step_at(InputAccess::steady_until(steps)),
                                                 clock(steps).step_at(limit) - 1));
        }
    }

    /// Leaves out the steps of the gaps that the reader has come to. False while it is still inside one.
    bool pass_gaps(FixedSteps& steps) {
        for (; !gaps_.empty() && InputAccess::next_number(steps) >= gaps_.front().first_step; gaps_.pop_front()) {
            const Gap& gap = gaps_.front();
            if (gap.paused) steps.pause();
            if (input_.now() < gap.until) return false;
            steps.resume();
            InputAccess::skip_to(steps, clock(steps).step_at(gap.until));
        }
        return true;
    }

    [[nodiscard]] bool is_steady(const Step& step) const {
        for (int player = 1; player <= input_.player_count(); ++player) {
            if (!step.player(Player{player}).events().empty()) return false;
        }
        return true;
    }

    Input& input_;
    std::string file_;
    TraceLines lines_;
    detail::TraceInterpreter interpreter_;
    std::deque<ComingGap> gaps_;
    Errors errors_;
    Time next_time_ = never;
    Time last_time_{};
    int last_number_ = 0;
    std::size_t waiting_ = 0;  // Lines that were played and that the reader may not have seen.
};

TraceReplay::TraceReplay(std::unique_ptr<State> state) : state_(std::move(state)) {}
TraceReplay::TraceReplay(TraceReplay&& other) noexcept = default;
TraceReplay& TraceReplay::operator=(TraceReplay&& other) noexcept = default;
TraceReplay::~TraceReplay() = default;

TraceReplay TraceReplay::from_file(Input& input, const Path& path, const TraceOptions& options) {
    auto file = detail::open_file(path);
    if (file) return TraceReplay{std::make_unique<State>(input, std::move(file).value(), path.text(), options)};
    TraceReplay replay = from_text(input, {}, path.text(), options);
    replay.state_->fail(file.errors());
    return replay;
}

TraceReplay TraceReplay::from_text(Input& input, std::string text, std::string_view file, const TraceOptions& options) {
    return TraceReplay{
        std::make_unique<State>(input, std::make_unique<std::istringstream>(std::move(text)), file, options)};
}

const Step& TraceReplay::frame(Time now) {
    return state_->frame(now);
}

void TraceReplay::frame(Time now, FixedSteps& steps, const OnStep& on_step, const MaySkip& may_skip) {
    state_->frame(now, steps, on_step, may_skip);
}

Time TraceReplay::next_time() const {
    return state_->next_time();
}

Time TraceReplay::last_time() const {
    return state_->last_time();
}

Time TraceReplay::start_time() const {
    return state_->start_time();
}

const Errors& TraceReplay::errors() const {
    return state_->errors();
}

std::string_view TraceReplay::device_name(DeviceHandle device) const {
    return state_->device_name(device);
}

}  // namespace tiller
