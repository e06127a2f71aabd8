#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tiller/observer.hpp"

namespace tiller::detail {

/// A stretch for which a fixed reader gave no steps.
struct Gap {
    int rate = 0;
    std::int64_t first = 0;  ///< The first step left out.
    std::int64_t next = 0;   ///< The step that it goes on with.
    bool paused = false;     ///< A pause rather than a stall. The reader then went on in the frame that ended `at`.
    Time at{};
};

/// An observer that is told all that an exact replay needs.
class Recorder : public Observer {
public:
    /// In place of `on_change`, for one that was made in a step: it belongs before the events from `time` on that
    /// were already seen.
    virtual void on_backdated(Time time, const Change& change) = 0;
    virtual void on_gap(const Gap& gap) = 0;
};

/// Passes each call on to all who watch an `Input`.
class Observers {
public:
    /// `recorder` is the same object, if it is one.
    void add(Observer& observer, Recorder* recorder = nullptr) {
        remove(observer);
        watchers_.push_back({&observer, recorder});
    }
    void remove(Observer& observer) {
        std::erase_if(watchers_, [&observer](const Watcher& watcher) { return watcher.observer == &observer; });
    }
    [[nodiscard]] bool empty() const { return watchers_.empty(); }

    void tell_event(const Event& event) const {
        for (const Watcher& watcher : watchers_) watcher.observer->on_event(event);
    }

    void tell_change(Time time, const Change& change, bool backdated = false) const {
        for (const auto [observer, recorder] : watchers_) {
            backdated&& recorder != nullptr ? recorder->on_backdated(time, change) : observer->on_change(time, change);
        }
    }

    void tell_frame(Time now) const {
        for (const Watcher& watcher : watchers_) watcher.observer->on_frame(now);
    }

    void tell_gap(const Gap& gap) const {
        for (const Watcher& watcher : watchers_) {
            if (watcher.recorder != nullptr) watcher.recorder->on_gap(gap);
        }
    }

    /// Whether any of them wants a press there. Nothing if none has an answer.
    [[nodiscard]] std::optional<bool> want_press(Vec2 position) const {
        std::optional<bool> wanted;
        for (const Watcher& watcher : watchers_) {
            if (const auto answer = watcher.observer->wants_press(position)) wanted = *answer || wanted == true;
        }
        return wanted;
    }

    [[nodiscard]] std::optional<TextInput> want_text() const {
        std::optional<TextInput> wanted;
        for (const Watcher& watcher : watchers_) {
            if (const auto answer = watcher.observer->wants_text()) wanted = answer;
            if (wanted && wanted->on) break;
        }
        return wanted;
    }

    void tell_text(char32_t character) const {
        const bool is_control = character < U' ' || (character >= 0x7F && character < 0xA0);
        const bool is_surrogate = character >= 0xD800 && character < 0xE000;
        if (is_control || is_surrogate || character > 0x10FFFF) return;
        for (const Watcher& watcher : watchers_) {
            if (watcher.observer->wants_text().value_or(TextInput{}).on) watcher.observer->on_text(character);
        }
    }

private:
    struct Watcher {
        Observer* observer;
        Recorder* recorder;
    };

    std::vector<Watcher> watchers_;
};

}  // namespace tiller::detail
