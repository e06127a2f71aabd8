#include "pads.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <string_view>

#include "../common/controls.hpp"
#include "../common/identity.hpp"

namespace tiller::detail {
namespace {

// The standard mapping goes by position, on Nintendo's pads too.
constexpr Control standard_buttons[] = {
    pad::south,
    pad::east,
    pad::west,
    pad::north,
    pad::left_shoulder,
    pad::right_shoulder,
    pad::left_trigger,
    pad::right_trigger,
    pad::back,
    pad::start,
    pad::left_thumb,
    pad::right_thumb,
    pad::dpad[Part::up],
    pad::dpad[Part::down],
    pad::dpad[Part::left],
    pad::dpad[Part::right],
    pad::guide,
    pad::misc,
};
constexpr Control standard_sticks[] = {pad::left_stick, pad::right_stick};

// On Windows and macOS, Chromium gives a hat as an axis: -1 is up, 1 is seven eighths of a turn clockwise, and the
// centre lies beyond that.
constexpr float hat_centred_above = 1.1F;

Vec3 hat_direction(float axis) {
    constexpr Vec3 directions[] = {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};
    if (!(std::abs(axis) < hat_centred_above)) return {};
    return directions[std::lround((axis + 1) * 3.5F)];
}

/// Takes a hexadecimal number and the text that must follow it off the front of `text`.
bool take_number(std::string_view& text, std::uint16_t& number, std::string_view then) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, 16);
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    if (error != std::errc{} || !text.starts_with(then)) return false;
    text.remove_prefix(then.size());
    return true;
}

struct PadName {
    std::string_view name{};
    UsbId usb{};
};

// Chromium writes `Name (STANDARD GAMEPAD Vendor: 045e Product: 028e)`, and Firefox `45e-28e-Name`.
PadName parse_id(std::string_view id) {
    constexpr std::string_view vendor_label = "Vendor: ";
    PadName pad;
    std::string_view rest = id;
    if (take_number(rest, pad.usb.vendor, "-") && take_number(rest, pad.usb.product, "-")) {
        pad.name = rest;
        return pad;
    }
    if (const std::size_t label = id.rfind(vendor_label); label != std::string_view::npos) {
        rest = id.substr(label + vendor_label.size());
        if (take_number(rest, pad.usb.vendor, " Product: ") && take_number(rest, pad.usb.product, ")")) {
            pad.name = id.substr(0, id.rfind(" (", label));
            return pad;
        }
    }
    return {id};
}

}  // namespace

WebPads::WebPads(Pump& pump) : pump_(pump) {
    changes_.reserve(joy::axis_count + joy::button_count);
}

void WebPads::poll() {
    const int in_use = page::sample_pads();
    for (int index = 0; std::optional<Pad>& port : ports_) {
        const std::optional<page::PadReport> report = index < in_use ? page::read_pad(index) : std::nullopt;
        ++index;
        // Another pad may have taken the port between two polls.
        if (port && (!report || report->id != port->report.id)) disconnect(port);
        if (!report) continue;
        if (!port) connect(port, *report);
        if (port->device == DeviceHandle::none) continue;
        compare(*port, *report, afresh_);
        for (const Event& change : changes_) pump_.push(change);
    }
    afresh_ = false;
}

void WebPads::write(std::span<const MotorCommand> commands) {
    for (int index = 0; std::optional<Pad>& port : ports_) {
        for (const MotorCommand& command : commands) {
            if (!port || port->device != command.device) continue;
            page::rumble(index, command);
            port->rumbled = true;
        }
        ++index;
    }
}

void WebPads::disconnect_all() {
    for (int index = 0; std::optional<Pad>& port : ports_) {
        if (port && port->rumbled) page::rumble(index, {});
        if (port) disconnect(port);
        ++index;
    }
}

std::optional<int> WebPads::index_of(DeviceHandle device) const {
    for (int index = 0; const std::optional<Pad>& port : ports_) {
        if (port && port->device == device && device != DeviceHandle::none) return index;
        ++index;
    }
    return std::nullopt;
}

void WebPads::connect(std::optional<Pad>& port, const page::PadReport& report) {
    const PadName name = parse_id(report.id.data());
    DeviceInfo info = identify(report.standard ? DeviceKind::pad : DeviceKind::joy, std::string{name.name}, name.usb);
    if (report.standard && info.name == "xinput") info.family = PadFamily::xbox;  // Firefox on Windows.
    port = Pad{.family = info.family};

    // A browser shows a pad only once a button is pressed. That press is the player's, so it is left for the poll.
    page::PadReport at_rest = report;
    at_rest.pressed = {};
    compare(*port, at_rest, true);
    port->device = pump_.connect(info, changes_);
}

void WebPads::disconnect(std::optional<Pad>& port) {
    if (port->device != DeviceHandle::none) pump_.push(Disconnect{port->device});
    port.reset();
}

void WebPads::compare(Pad& pad, const page::PadReport& report, bool all_levels) {
    changes_.clear();
    if (report.standard) {
        compare_standard(pad, report, all_levels);
    } else {
        compare_joy(pad, report, all_levels);
    }
    pad.report = report;
}

void WebPads::compare_standard(const Pad& pad, const page::PadReport& report, bool all_levels) {
    const page::PadReport& before = pad.report;
    for (std::size_t x = 0; const Control stick : standard_sticks) {
        const std::size_t y = x + 1;
        if (all_levels || report.axes[x] != before.axes[x] || report.axes[y] != before.axes[y]) {
            changes_.push_back({unstamped, pad.device, stick, {report.axes[x], upwards(report.axes[y])}});
        }
        x += 2;
    }
    for (std::size_t number = 0; Control control : standard_buttons) {
        // The one button past the standard's is Share or Capture, except on Sony's pads.
        if (control == pad::misc && base_family(pad.family) == PadFamily::playstation) control = pad::touchpad;
        if (control == pad::left_trigger || control == pad::right_trigger) {
            if (all_levels || report.values[number] != before.values[number]) {
                changes_.push_back({unstamped, pad.device, control, {report.values[number]}});
            }
        } else if (report.pressed[number] != before.pressed[number]) {
            changes_.push_back({unstamped, pad.device, control, {level_of(report.pressed[number])}});
        }
        ++number;
    }
}

void WebPads::compare_joy(Pad& pad, const page::PadReport& report, bool all_levels) {
    const page::PadReport& before = pad.report;
    int hat = 0;
    for (int number = 0; number < report.axis_count; ++number) {
        const float level = report.axes[number];
        const bool moved = all_levels || level != before.axes[number];
        if (level > hat_centred_above) pad.hats[number] = true;
        if (!pad.hats[number]) {
            if (moved) changes_.push_back({unstamped, pad.device, joy::axis(number), {level}});
        } else if (hat < joy::hat_count) {
            if (moved) changes_.push_back({unstamped, pad.device, joy::hat(hat), hat_direction(level)});
            ++hat;
        }
    }
    for (int number = 0; number < report.button_count; ++number) {
        if (report.pressed[number] == before.pressed[number]) continue;
        changes_.push_back({unstamped, pad.device, joy::button(number), {level_of(report.pressed[number])}});
    }
}

}  // namespace tiller::detail
