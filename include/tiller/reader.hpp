#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "tiller/step.hpp"

namespace tiller {

namespace detail {
class Core;
class PacedReader;
struct InputAccess;
}  // namespace detail

/// Why one control of one binding does or does not drive its action, in words for a developer. In a list, controls
/// in use come first, then those that were, the latest first, and then the rest in the profile's order.
struct Explanation {
    ActionId action{};
    ContextId context{};
    std::string control{};  ///< As it is bound: `key.ctrl + key.s`. Empty if the action has no binding.
    std::string reason{};   ///< `hidden by key.ctrl + key.s (save)`, `inside the dead zone`.
    bool touched = false;   ///< The control is away from rest, or the reason tells of its latest press or move.

    friend bool operator==(const Explanation&, const Explanation&) = default;
};

/// What `Reader::set_patience` is at first, unless a fixed reader has a longer catch-up time.
inline constexpr Time default_patience = std::chrono::seconds{1};

/// Cuts time into steps. Every reader sees every edge once and in order, whatever the others do.
/// Read any one action from one reader.
class Reader {
public:
    Reader(Reader&& other) noexcept;
    Reader& operator=(Reader&& other) noexcept;
    ~Reader();

    /// Cancels what is held, stops rumble, and ignores input until `resume`.
    void pause();
    /// Goes on from now. Sticks and held directions act at once; buttons wait for a fresh press.
    void resume();

    /// How long a step may wait to be read while frames go by. Until then nothing is lost. Beyond it the reader counts
    /// as paused, and `Counters::unread_presses` says what that cost. `never` waits for ever.
    void set_patience(Time patience);

    /// "Why did that not fire?", as of this reader's latest step. It allocates.
    [[nodiscard]] std::vector<Explanation> explain(ActionId action, Player player = {}) const;

protected:
    Reader(std::shared_ptr<detail::Core> core, detail::PacedReader& reader);

    std::shared_ptr<detail::Core> core_;
    detail::PacedReader* reader_;
};

/// Steps of one length, the same bit for bit at any frame rate.
class FixedSteps : public Reader {
public:
    /// A range for one `for` loop. Leaving the loop early keeps the remaining steps for next time.
    class Due {
    public:
        struct End {};

        class Iterator {
        public:
            explicit Iterator(FixedSteps& steps) : steps_(&steps), step_(steps.next()) {}
            const Step& operator*() const { return *step_; }
            void operator++() { step_ = steps_->next(); }
            bool operator==(End /*end*/) const { return step_ == nullptr; }

        private:
            FixedSteps* steps_;
            const Step* step_;
        };

        explicit Due(FixedSteps& steps) : steps_(&steps) {}
        Due(const Due&) = delete;
        Due& operator=(const Due&) = delete;
        ~Due() { steps_->leave(); }

        [[nodiscard]] Iterator begin() const { return Iterator{*steps_}; }
        [[nodiscard]] static End end() { return {}; }

    private:
        FixedSteps* steps_;
    };

    /// The steps that have ended by the latest frame. A context change made in the loop applies at that step's end.
    [[nodiscard]] Due due();

    /// 0..1: how far the latest frame is into the next step. Draw that far between the last two states.
    [[nodiscard]] float fraction() const;

    /// Slow motion, hit-stop and fast-forward: 0 to 100, and 1 at first. Steps keep their `seconds()` and come less or
    /// more often. At 0 none comes and nothing is lost, however long it lasts. Holds and taps are still timed by the
    /// player's clock. It applies at the end of the step or frame that is being read.
    void set_time_scale(float scale);
    [[nodiscard]] float time_scale() const;

private:
    friend struct detail::InputAccess;
    friend class Input;
    using Reader::Reader;

    const Step* next();
    void leave();
};

/// Steps whose ends the game chooses, for a loop that has an accumulator of its own.
class ManualSteps : public Reader {
public:
    /// The step from the last one's end to `end`, which is clamped between that and the latest frame.
    /// Until the next frame or step, context changes apply at `end`.
    const Step& advance_to(Time end);

private:
    friend class Input;
    using Reader::Reader;
};

}  // namespace tiller
