#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "tiller/input.hpp"
#include "tiller/path.hpp"
#include "tiller/result.hpp"

namespace tiller {

struct TraceOptions {
    /// Skips the lines that need the game's profile (contexts, seats, rebinding, declared devices), so that any
    /// trace plays into any `Input`. For tools that look at the hardware.
    bool devices_only = false;
};

/// Feeds a trace to a new `Input` in place of an adapter. It reads a line at a time, so a trace may be of any length.
/// The trace's times are the `Input`'s. The `Input` must outlive the replay.
class TraceReplay {
public:
    using OnStep = std::function<void(const Step&)>;
    using MaySkip = std::function<bool(const Step&)>;

    /// A file that cannot be read shows in `errors()`.
    [[nodiscard]] static TraceReplay from_file(Input& input, const Path& path, const TraceOptions& options = {});
    /// `file` names the text in errors.
    [[nodiscard]] static TraceReplay from_text(Input& input, std::string text, std::string_view file = "trace",
                                               const TraceOptions& options = {});

    TraceReplay(TraceReplay&& other) noexcept;
    TraceReplay& operator=(TraceReplay&& other) noexcept;
    ~TraceReplay();

    /// Pushes all that happened before `now`, and ends a frame there.
    const Step& frame(Time now);

    /// The same, and hands each step of `steps` that is due to `on_step`. It leaves out the steps that the recorded
    /// reader of that rate left out, and those from before the recording began. Make `steps` before the first frame,
    /// with `never` to catch up. It ends further frames on the way where the steps would not be exact without them.
    ///
    /// After a step in which nothing happened, `may_skip` is asked whether the steps like it can be left out. Such
    /// a stretch then costs no time, however long it is.
    void frame(Time now, FixedSteps& steps, const OnStep& on_step, const MaySkip& may_skip = {});

    /// When the next line happens; `never` once the trace has ended or failed.
    [[nodiscard]] Time next_time() const;

    /// The time of the latest line that was played: at the end, the trace's length.
    [[nodiscard]] Time last_time() const;

    /// When the recording began; zero for a trace written by hand. What comes before only sets the scene.
    [[nodiscard]] Time start_time() const;

    [[nodiscard]] bool finished() const { return next_time() == never; }

    /// Why it stopped early, with the line and column. Empty while all is well.
    [[nodiscard]] const Errors& errors() const;

    /// What the trace calls a connected device: `pad1`. Empty for any other.
    [[nodiscard]] std::string_view device_name(DeviceHandle device) const;

private:
    class State;
    explicit TraceReplay(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

/// Records all that enters an `Input`, from any adapter, as a trace whose fixed steps are the session's bit for bit.
/// It may begin between any two frames, also in the middle of a hold or a gesture; docs/traces.md has the limits.
/// The trace grows in memory, by about 50 bytes an event. The `Input` must outlive the recorder.
class TraceRecorder {
public:
    explicit TraceRecorder(Input& input);
    TraceRecorder(TraceRecorder&& other) noexcept;
    TraceRecorder& operator=(TraceRecorder&& other) noexcept;
    ~TraceRecorder();

    /// The trace up to the latest frame. Recording goes on.
    [[nodiscard]] std::string text() const;

    /// Writes `text()` to a file.
    [[nodiscard]] Errors save(const Path& path) const;

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace tiller
