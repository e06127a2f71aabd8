#pragma once

// Recordings of steps. They hold actions and not controls, so they replay the same whatever the bindings have become.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>

#include "tiller/path.hpp"
#include "tiller/result.hpp"
#include "tiller/step.hpp"

namespace tiller {

class Input;

/// Writes steps exactly, in a compact form, as they come. It allocates nothing per step, and writes at least once a
/// second while anything happens, so a crash leaves a recording that plays.
class StepRecorder {
public:
    /// Takes the next bytes of the recording, and returns whether it kept them.
    using Sink = std::function<bool(std::span<const std::byte>)>;

    /// Records the actions and players that `input` has now. It keeps no tie to `input`.
    StepRecorder(const Input& input, Sink sink);
    /// A file that is there is replaced.
    static Result<StepRecorder> to_file(const Input& input, const Path& path);

    StepRecorder(StepRecorder&& other) noexcept;
    StepRecorder& operator=(StepRecorder&& other) noexcept;
    /// Finishes.
    ~StepRecorder();

    /// Adds a step from any source, with the other players' sides of it if it has them.
    void add(const Step& step);

    /// Writes the end, after which steps are ignored. There is an error if any write failed.
    [[nodiscard]] Errors finish();

private:
    class State;
    explicit StepRecorder(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

/// Stands between a reader and the game, and puts recorded steps in place of the live ones.
class StepReplay {
public:
    /// For the actions and players that `input` has now. It keeps no tie to `input`.
    explicit StepReplay(const Input& input);
    StepReplay(StepReplay&& other) noexcept;
    StepReplay& operator=(StepReplay&& other) noexcept;
    ~StepReplay();

    /// Checks and copies a whole recording, and starts it. Put the game back to where it stood when that began.
    /// Actions are matched by name, or by `was`: one that is gone is left out, a new one stays at rest, and one whose
    /// type has changed is an error. On errors nothing changes. `name` stands for the bytes in errors.
    [[nodiscard]] Errors play(std::span<const std::byte> recording, std::string_view name = "recording");
    /// The same for a file.
    [[nodiscard]] Errors play_file(const Path& path);

    /// Give it every live step, and give the game the result, which is valid until the next call. While playing,
    /// that is `next()`. The step after the last one cancels all that is held; from it on the result is the live
    /// step, except that buttons which were already down wait for a fresh press.
    const Step& pass(const Step& live);

    /// The next recorded step, equal to the original in everything, its number and times too. Only while playing.
    const Step& next();

    /// Whether recorded steps are left.
    [[nodiscard]] bool playing() const { return position() < length(); }
    /// Skips the rest.
    void stop();

    /// How many steps have been played, and how many there are.
    [[nodiscard]] std::int64_t position() const;
    [[nodiscard]] std::int64_t length() const;

    /// The recording has no end, as after a crash. It plays as far as it is whole.
    [[nodiscard]] bool cut_short() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace tiller
