#pragma once

#include <algorithm>
#include <map>
#include <utility>
#include <variant>

#include "log/observers.hpp"

namespace tiller::detail {

/// For a recording that begins late: a short history that brings a new `Input` to where this one is. Each part that
/// has state adds its own, in any order of time. Of two items with one time, the first to be added comes first.
class Snapshot {
public:
    using Item = std::variant<Event, Change, Command, TimeScale>;

    explicit Snapshot(Time now) : now_(now) {}

    [[nodiscard]] Time now() const { return now_; }

    void add(Time time, Item item) { items_.emplace(std::clamp(time, Time{}, now_), std::move(item)); }
    void add(Time time, DeviceHandle device, Control control, Vec3 value) {
        add(time, Event{std::clamp(time, Time{}, now_), device, control, value});
    }

    /// Where a control is does not say enough while a ramp or a double tap is under way, so the readers ask for all
    /// that it has done since then.
    void ask_for_history(ControlKey control, Time since) {
        Time& earliest = history_.try_emplace(control, since).first->second;
        earliest = std::min(earliest, since);
    }
    /// `never` if nobody asked.
    [[nodiscard]] Time history_since(ControlKey control) const {
        const auto found = history_.find(control);
        return found == history_.end() ? never : found->second;
    }

    void tell(Recorder& recorder) const {
        for (const auto& [time, item] : items_) {
            if (const auto* event = std::get_if<Event>(&item)) recorder.on_event(*event);
            if (const auto* change = std::get_if<Change>(&item)) recorder.on_change(time, *change);
            if (const auto* command = std::get_if<Command>(&item)) recorder.on_command(time, *command, false);
            if (const auto* scale = std::get_if<TimeScale>(&item)) recorder.on_time_scale(*scale);
        }
    }

private:
    Time now_;
    std::multimap<Time, Item> items_;  // Sorting variants in a vector would take thousands of template functions.
    std::map<ControlKey, Time> history_;
};

}  // namespace tiller::detail
