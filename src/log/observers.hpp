#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "log/command.hpp"
#include "tiller/observer.hpp"

namespace tiller::detail {

/// A stretch for which a fixed reader gave no steps.
struct Gap {
    int rate = 0;
    Time from{};   ///< When the first step that was left out began.
    Time until{};  ///< When the next began; after a pause, the end of the frame in which the reader went on.
    bool paused = false;
};

/// From this time on, a fixed reader's clock runs at this scale.
struct TimeScale {
    int rate = 0;
    Time from{};
    float scale = 1;
    std::optional<Time> clock{};  ///< What that clock then shows, if it does not follow from the scales before.
};

/// An observer that is told all that an exact replay needs.
class Recorder : public Observer {
public:
    /// One that was made in a step is `backdated`: it belongs before the events from `time` on that were already seen.
    virtual void on_command(Time time, const Command& command, bool backdated) = 0;
    virtual void on_gap(const Gap& gap) = 0;
    virtual void on_time_scale(const TimeScale& change) = 0;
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

    void tell_events(std::span<const Event> events) const {
        for (const Watcher watcher : watchers_) {
            for (const Event& event : events) watcher.observer->on_event(event);
        }
    }

    void tell_change(Time time, const Change& change) const {
        for (const Watcher& watcher : watchers_) watcher.observer->on_change(time, change);
    }

    void tell_command(Time time, const Command& command, bool backdated = false) const {
        for (const auto [observer, recorder] : watchers_) {
            if (recorder != nullptr) recorder->on_command(time, command, backdated);
            if (const auto* push = std::get_if<PushContext>(&command)) observer->on_context(time, push->context, true);
            if (const auto* pop = std::get_if<PopContext>(&command)) observer->on_context(time, pop->context, false);
            if (std::holds_alternative<UseProfile>(command)) observer->on_profile();
        }
    }

    void tell_frame(Time now) const {
        for (const Watcher& watcher : watchers_) watcher.observer->on_frame(now);
    }

    template <class News>
    void tell_recorders(void (Recorder::*tell)(const News&), const News& news) const {
        for (const Watcher& watcher : watchers_) {
            if (watcher.recorder != nullptr) (watcher.recorder->*tell)(news);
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
