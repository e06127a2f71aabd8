#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <vector>

#include "tiller/time.hpp"

namespace tiller::imgui::inspect {

/// The last few seconds of controls and actions, one lane each, so that cause stands above effect.
class Timeline {
public:
    enum class Source : std::uint8_t { control, action };

    /// The lane is at `level`, 0..1, from `time` on.
    void set(Source source, const std::string& name, Time time, float level);

    [[nodiscard]] float level(Source source, const std::string& name);

    /// The lane is up for a while, in which something travelled.
    void blip(Source source, const std::string& name, Time from, Time to);

    /// Puts every lane whose name starts so at rest.
    void rest(Source source, const std::string& prefix, Time time);

    /// A line across all lanes, for a change of context or focus.
    void mark(Time time, std::string what);

    /// Moves the right edge, and forgets what leaves on the left.
    void advance(Time now);

    void draw() const;

private:
    struct Stretch {
        Time from{};
        Time to = never;
        float level = 0;
    };
    struct Lane {
        Source source = Source::control;
        std::string name{};
        std::deque<Stretch> stretches{};
    };
    struct Mark {
        Time time{};
        std::string what{};
    };
    struct Scale;

    std::vector<Lane>::iterator find(Source source, const std::string& name);
    Lane& lane(Source source, const std::string& name);
    void draw(const Lane& lane, const Scale& scale) const;

    std::vector<Lane> lanes_;  // Controls first.
    std::deque<Mark> marks_;
    Time now_{};
};

}  // namespace tiller::imgui::inspect
