#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <map>
#include <sstream>
#include <string>

#include "tiller/input.hpp"

namespace conformance {

/// Adds up the frames of one case, and judges the script's `expect` lines. They can ask for:
///
///     a button               presses, releases, cancels, held, at (the pointer at the latest press)
///     an axis or a vector    value, peak (the greatest length so far)
///     an amount or a motion  total
///     a position             value, unit, inside
///     `devices`              pads, joys, focused, and the id and family of the one connected last
class Tally {
public:
    explicit Tally(const tiller::Input& input) : input_(input) {}

    void add(const tiller::Step& frame) {
        for (const tiller::ActionEvent& event : frame.events()) {
            Sums& sums = sums_[input_.profile().actions[event.action.index].name];
            switch (event.type) {
                case tiller::ActionEventType::pressed:
                    ++sums.presses;
                    sums.at = event.value;
                    break;
                case tiller::ActionEventType::released: ++sums.releases; break;
                case tiller::ActionEventType::cancelled: ++sums.cancels; break;
                case tiller::ActionEventType::changed:
                    sums.value = event.value;
                    sums.peak = std::max(sums.peak, std::hypot(event.value.x, event.value.y));
                    break;
                case tiller::ActionEventType::moved: sums.total = sums.total + event.value; break;
            }
        }
    }

    void forget(const std::string& action) { sums_.erase(action); }

    /// Empty if `expectation`, such as `jump presses=1 held=0`, holds now. Otherwise what was found instead.
    [[nodiscard]] std::string mismatch(const std::string& expectation) {
        std::istringstream words{expectation};
        std::string subject;
        words >> subject;
        if (subject != "devices" && !input_.find_action(subject)) return "no such action";

        std::string wrong;
        for (std::string word; words >> word;) {
            const std::string name = word.substr(0, word.find('='));
            const std::string found = subject == "devices" ? of_devices(name) : of_action(subject, name);
            if (!matches(word.substr(word.find('=') + 1), found)) wrong += name + '=' + found + ' ';
        }
        return wrong;
    }

private:
    struct Sums {
        int presses = 0;
        int releases = 0;
        int cancels = 0;
        float peak = 0;
        tiller::Vec2 at{};
        tiller::Vec2 value{};
        tiller::Vec2 total{};
    };

    static std::string text(tiller::Vec2 v) { return std::to_string(v.x) + ',' + std::to_string(v.y); }

    // Numbers may be off by a step of an 8-bit trigger. A second one that is left out is 0.
    static bool matches(const std::string& wanted, const std::string& found) {
        const auto numeric = [](const std::string& s) { return s.find_first_not_of("-.,0123456789") == s.npos; };
        if (wanted.empty() || found.empty() || !numeric(wanted) || !numeric(found)) return wanted == found;
        const auto numbers = [](const std::string& s) {
            char* rest = nullptr;
            const float x = std::strtof(s.c_str(), &rest);
            return tiller::Vec2{x, *rest == ',' ? std::strtof(rest + 1, nullptr) : 0};
        };
        const tiller::Vec2 error = numbers(wanted) - numbers(found);
        return std::hypot(error.x, error.y) < 0.01F;
    }

    std::string of_action(const std::string& action, const std::string& name) {
        const Sums& sums = sums_[action];
        if (name == "presses") return std::to_string(sums.presses);
        if (name == "releases") return std::to_string(sums.releases);
        if (name == "cancels") return std::to_string(sums.cancels);
        if (name == "held") return input_.last_frame()[input_.button(action)].held() ? "1" : "0";
        if (name == "at") return text(sums.at);
        if (name == "value") return text(sums.value);
        if (name == "peak") return std::to_string(sums.peak);
        if (name == "total") return text(sums.total);
        if (name == "inside") return input_.last_frame()[input_.position(action)].inside ? "1" : "0";
        if (name == "unit") return text(input_.last_frame()[input_.position(action)].unit);
        return "unknown";
    }

    [[nodiscard]] std::string of_devices(const std::string& name) const {
        constexpr std::array families{"generic", "xbox",       "playstation", "nintendo",    "ps3",         "ps5",
                                      "steam",   "steam_deck", "gamecube",    "joycon_left", "joycon_right"};
        const auto count = [this](tiller::DeviceKind kind) {
            return std::to_string(std::ranges::count_if(input_.devices(), [kind](const tiller::Device& d) {
                return d.connected && d.kind == kind && !d.sensors_only;
            }));
        };
        if (name == "pads") return count(tiller::DeviceKind::pad);
        if (name == "joys") return count(tiller::DeviceKind::joy);
        if (name == "focused") return input_.focused() ? "1" : "0";
        if (name == "id") return input_.devices().back().id;
        if (name == "family") return families.at(static_cast<std::size_t>(input_.devices().back().family));
        return "unknown";
    }

    const tiller::Input& input_;
    std::map<std::string, Sums> sums_;
};

}  // namespace conformance
