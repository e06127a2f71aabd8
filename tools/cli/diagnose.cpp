#include "diagnose.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <iostream>
#include <map>
#include <optional>
#include <vector>

#include "stick_health.hpp"
#include "tiller/input.hpp"
#include "tiller/shape/deadzone.hpp"
#include "tiller/shape/gyro.hpp"
#include "tiller/toml.hpp"
#include "tiller/trace.hpp"

namespace tiller::cli {
namespace {

/// What a trace shows of one pad. A control that never reported is empty.
struct Pad {
    std::string label;  ///< As the trace calls it: `pad1`.
    DeviceInfo info;
    std::optional<StickHealth> left_stick;
    std::optional<StickHealth> right_stick;
    std::optional<GyroBias> gyro;

    void stop(Time now) {
        for (auto* stick : {&left_stick, &right_stick}) {
            if (*stick) {
                (*stick)->stop(now);
            }
        }
    }
};

/// Plays a trace and watches every pad in it.
class Examination : Observer {
public:
    explicit Examination(const std::string& trace)
        : replay_{TraceReplay::from_file(input_, trace, {.devices_only = true})} {
        input_.allow_background(true);
        input_.add_observer(*this);
        while (!replay_.finished()) {
            replay_.frame(replay_.next_time() + std::chrono::milliseconds{50});
        }
        input_.remove_observer(*this);
        for (Pad& pad : pads_) {
            pad.stop(replay_.last_time());
        }
    }

    [[nodiscard]] const Errors& errors() const { return replay_.errors(); }
    [[nodiscard]] const std::vector<Pad>& pads() const { return pads_; }

private:
    void on_event(const Event& event) override {
        const Control control = event.control[Part::whole];
        if (control == pad::gyro) {
            std::optional<GyroBias>& gyro = pad_of(event.device).gyro;
            const auto duration = std::chrono::round<Time>(std::chrono::duration<float>{event.seconds});
            static_cast<void>(remove_bias(gyro ? *gyro : gyro.emplace(), event.value, duration));
        } else if (control == pad::left_stick || control == pad::right_stick) {
            Pad& pad = pad_of(event.device);
            std::optional<StickHealth>& stick = control == pad::left_stick ? pad.left_stick : pad.right_stick;
            (stick ? *stick : stick.emplace(event.time - connected_at_[event.device])).move(event);
        }
    }

    void on_change(Time time, const Change& change) override {
        if (const auto* come = std::get_if<Connect>(&change)) {
            connected_at_[come->device] = time;
        }
        if (const auto* gone = std::get_if<Disconnect>(&change); gone != nullptr && seen_.contains(gone->device)) {
            pad_of(gone->device).stop(time);
            seen_.erase(gone->device);
        }
    }

    /// A pad that is plugged in again keeps its record.
    Pad& pad_of(DeviceHandle device) {
        if (!seen_.contains(device)) {
            const std::string label{replay_.device_name(device)};
            const DeviceInfo& info = *input_.device(device);
            const auto same =
                std::ranges::find_if(pads_, [&](const Pad& pad) { return pad.label == label && pad.info == info; });
            seen_[device] = static_cast<std::size_t>(same - pads_.begin());
            if (same == pads_.end()) {
                pads_.push_back({.label = label, .info = info});
            }
        }
        return pads_[seen_[device]];
    }

    Input input_{Profile{}};
    TraceReplay replay_;
    std::vector<Pad> pads_;
    std::map<DeviceHandle, std::size_t> seen_;  // Indices into `pads_`.
    std::map<DeviceHandle, Time> connected_at_;
};

std::string rounded(float value, float parts = 1000) {
    return to_inline_toml(std::round(value * parts) / parts + 0.0F);  // the sum turns -0 into 0
}

/// A dead zone with room to spare, in whole hundredths.
float inner_edge(const StickRest& rest, float off_centre) {
    const float needed = off_centre + std::max(2 * rest.noise, rest.stray) + 0.01F;
    return std::ceil(needed * 100 - 1e-3F) / 100;
}

void print_json(const std::string& control, const StickHealth& stick) {
    const std::optional<StickRest> rest = stick.rest();
    const std::optional<float> reach = stick.reach();
    std::cout << R"({"control":)" << to_inline_toml(control)  //
              << R"(,"rest":)" << (rest ? '[' + rounded(rest->centre.x) + ',' + rounded(rest->centre.y) + ']' : "null")
              << R"(,"noise":)" << (rest ? rounded(rest->noise) : "null")  //
              << R"(,"reach":)" << (reach ? rounded(*reach) : "null")      //
              << R"(,"inner":)" << (rest ? rounded(inner_edge(*rest, 0)) : "null") << "}\n";
}

std::string bias_text(Vec3 bias, const std::string& between) {
    return rounded(bias.x, 100) + between + rounded(bias.y, 100) + between + rounded(bias.z, 100);
}

void print_json(const std::string& control, const GyroBias& gyro) {
    std::cout << R"({"control":)" << to_inline_toml(control) << R"(,"bias":)"
              << (gyro.known ? '[' + bias_text(gyro.bias, ",") + ']' : "null") << "}\n";
}

void print_line(std::string topic, const std::string& text) {
    topic.resize(12, ' ');
    std::cout << "  " << topic << text << '\n';
}

std::string verdict(const std::optional<StickRest>& rest, std::optional<float> reach) {
    constexpr Deadzone usual;
    const bool drifts = rest && inner_edge(*rest, length(rest->centre)) > usual.inner;
    const bool falls_short = reach && *reach < usual.outer;
    if (drifts || falls_short) {
        return std::string{"may "} + (drifts ? "drift" : "") + (drifts && falls_short ? " and " : "") +
               (falls_short ? "miss full speed" : "") + " with the default dead zone";
    }
    return rest ? "fine with the default dead zone" : "too little to judge";
}

void print_text(const std::string& control, const StickHealth& stick) {
    const std::optional<StickRest> rest = stick.rest();
    const std::optional<float> reach = stick.reach();
    std::cout << control << ": " << verdict(rest, reach) << '\n';
    print_line("rest", rest ? '(' + rounded(rest->centre.x) + ", " + rounded(rest->centre.y) + "), noise " +
                                  rounded(rest->noise)
                            : "unknown: record it left alone for a second");
    print_line("reach",
               reach ? "at least " + rounded(*reach) + " all round" : "unknown: record it going round the rim");
    if (!rest) {
        return;
    }
    const float inner = inner_edge(*rest, length(rest->centre));
    const float outer = std::min(std::floor(reach.value_or(1) * 100 + 1e-3F) / 100, Deadzone{}.outer);
    if (outer == Deadzone{}.outer) {
        print_line("as it is", "deadzone = " + rounded(inner));
    } else if (inner < outer) {
        print_line("as it is", "deadzone = { inner = " + rounded(inner) + ", outer = " + rounded(outer) + " }");
    }
    print_line("calibrated", "deadzone = " + rounded(inner_edge(*rest, 0)));
}

void print_text(const std::string& control, const GyroBias& gyro) {
    if (!gyro.known) {
        std::cout << control << ": too little to judge\n";
        print_line("bias", "unknown: record the pad lying still for two seconds");
        return;
    }
    std::cout << control << ": needs no settings, as Tiller finds and removes its bias\n";
    print_line("bias", '(' + bias_text(gyro.bias, ", ") + ") deg/s in pitch, yaw and roll");
    print_line("if left in",
               "the view would drift " + rounded(60 * length(Vec2{gyro.bias.x, gyro.bias.y}), 1) + " degrees a minute");
}

}  // namespace

Errors diagnose(const DiagnoseOptions& options) {
    const Examination examination{options.trace};
    if (!examination.errors().empty()) {
        return examination.errors();
    }
    if (examination.pads().empty() && !options.json) {
        std::cout << "No stick or gyro reports anything in this trace.\n";
    }
    const char* gap = "";
    const auto print = [&](const std::string& control, const auto& health) {
        if (health && options.json) {
            print_json(control, *health);
        } else if (health) {
            std::cout << std::exchange(gap, "\n");
            print_text(control, *health);
        }
    };
    std::vector<Pad> pads = examination.pads();
    std::ranges::stable_sort(pads, {}, [](const Pad& pad) { return std::pair{pad.label.size(), pad.label}; });
    for (const Pad& pad : pads) {
        print(pad.label + ".left_stick", pad.left_stick);
        print(pad.label + ".right_stick", pad.right_stick);
        print(pad.label + ".gyro", pad.gyro);
    }
    return {};
}

}  // namespace tiller::cli
