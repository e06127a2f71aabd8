#pragma once

#include <vector>

#include "evaluate/router.hpp"

namespace tiller::detail {

/// One control that is down on one device, for one source. Every source of the control gets one, whether or not the
/// press reaches it, which is how a context that comes up later knows that the press is not fresh.
struct ActivePress {
    ActivePress(const Source& of, Port on, Verdict match, const Pointer& at, Time now)
        : source(&of),
          control(of.control),
          port(on),
          matched(match == Verdict::acts),
          route{match},
          pointer(at),
          origin(at),
          since(now) {}

    const Source* source;
    ControlKey control;
    Port port;
    bool matched;            ///< Its chord was complete at the press, and still is.
    bool started = false;    ///< Its trigger has heard of it, and has yet to hear of its end.
    bool down = false;       ///< It is keeping an action, a direction or a modifier down.
    bool fired = false;      ///< It has done so, or pulsed or toggled its action.
    bool lingering = false;  ///< The control is up, but the trigger's timer runs on.
    bool second = false;     ///< It came while another press of its binding lingered.
    bool strayed = false;    ///< The pointer has been beyond `within` from `origin`.
    bool slack = false;      ///< Its control has come up.
    bool gone = false;       ///< It is about to be removed.
    Route route;
    Pointer pointer;
    Pointer origin;
    Vec2 counts{};  ///< Of the mouse since then, while the pointer was locked.
    Time since;
    Time due = never;

    [[nodiscard]] bool is(Port on, ControlKey key) const { return control == key && port == on && !lingering; }
};

using PressList = std::vector<ActivePress>;

/// What became of a source's latest press.
struct Outcome {
    Route route{};
    Time at{};                     ///< When it went down.
    const char* reason = nullptr;  ///< Where it reached its binding: why the action is not down.
};

}  // namespace tiller::detail
