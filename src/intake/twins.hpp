#pragma once

#include <optional>
#include <vector>

#include "intake/devices.hpp"

namespace tiller::detail {

/// One control of one device.
struct ControlAt {
    Port port = 0;
    ControlKey control = 0;
};

/// What another device did a moment ago, if this press or push only repeats it, as the virtual twin that a remapping
/// driver makes of a pad does.
[[nodiscard]] std::optional<ControlAt> find_original(const Devices& devices, ControlAt copy, Time now);

/// Watches the presses that took no seat because they looked like a twin's. Two friends may press together too, but
/// only a twin also lets go together with the original.
class Twins {
public:
    /// A device that has proved to be a friend's, and when.
    struct Friend {
        Port port = 0;
        Time since{};
    };

    Twins() { suspects_.reserve(port_count); }

    void suspect(ControlAt copy, ControlAt original);
    void on_release(ControlAt button, Time now);
    void on_disconnect(Port port, Time now);
    void clear() { suspects_.clear(); }

    [[nodiscard]] bool watching() const { return !suspects_.empty(); }
    /// The earliest to have proved it before `time`. It is then no longer watched.
    [[nodiscard]] std::optional<Friend> next_friend(Time time);

private:
    struct Suspect {
        ControlAt copy{};
        ControlAt original{};
        bool copy_ended = false;
        bool original_ended = false;
        Time deadline = never;  ///< For the second of the two to end.
    };

    template <class Ends>
    void end_presses(Time now, Ends ends);

    std::vector<Suspect> suspects_;
};

}  // namespace tiller::detail
