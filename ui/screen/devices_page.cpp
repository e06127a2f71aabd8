#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "dialogs.hpp"
#include "draw/levels.hpp"
#include "draw/pad_picture.hpp"
#include "pages.hpp"
#include "tiller/settings_fields.hpp"

namespace tiller::ui::detail {
namespace {

class DevicesPage final : public Page {
public:
    void draw(Ui& ui, Rect body) override {
        const bool has_pad_bindings = !ui.controls.slots("pad").empty();
        const bool has_picture = has_pad_bindings && body.width >= 46;
        ui.menu.begin_list(ui.canvas, has_picture ? body.take_left(body.width * 0.6F, 1) : body, scroll_);
        ui.draw_own_rows();
        if (has_pad_bindings) {
            draw_options(ui);
            draw_calibration(ui);
        }
        draw_devices(ui);
        ui.menu.end_list(ui.canvas);
        if (!has_picture) return;

        const Device* pad = ui.controls.pad();
        ui.canvas.text(body.take_bottom(2.4F), pad != nullptr ? pad->name : "",
                       {0.92F, ui.theme().faint_text, Align::centre});
        const PadPicture picture{ui.canvas, ui.controls, body.inset(1, 0)};
        picture.draw_body();
        picture.draw_controls(
            [&](Control control) { return is_active(ui.controls, control) ? ui.theme().active : no_color; });
    }

private:
    /// An axis that has been seen away from 0, and how far it has gone since. A joystick does not say which it has.
    struct Seen {
        JoystickAxis which;
        AxisSweep sweep;
    };

    static std::string name_of(const Ui& ui, const Device& device) {
        std::string name = device.name.empty()
                               ? device_title(ui.controls, std::string{ui.controls.input().catalog().name(device.kind)})
                               : device.name;
        if (device.ordinal > 1) name = ui.say("devices.twin", {name, std::to_string(device.ordinal)});
        if (!device.battery.level) return name;
        return ui.say(device.battery.charging ? "devices.charging" : "devices.battery",
                      {name, std::to_string(std::lround(*device.battery.level * 100))});
    }

    void draw_devices(const Ui& ui) {
        Input& input = ui.controls.input();
        std::vector<Device> listed;  // A copy, since switching one off changes the list.
        for (const Device& device : input.devices()) {
            const bool plugged_in = device.handle > DeviceHandle::touch && device.connected && !device.sensors_only;
            if (plugged_in && (device.players == 0 || device.drives(ui.controls.player()))) listed.push_back(device);
        }
        if (!listed.empty()) ui.heading(ui.say("devices.title"));
        for (const Device& device : listed) {
            if (ui.menu.focus() == ui.menu.next_number()) ui.requests.help = ui.say("devices.switch.help");
            if (bool on = device.enabled; ui.toggle(ui.row(), name_of(ui, device), on)) {
                // Nothing else might be left to switch it on again with.
                if (ui.menu.commander() == device.handle) {
                    ui.refuse(ui.say("devices.in_use"));
                } else {
                    input.enable(device.handle, on);
                    ui.requests.switched = device.handle;
                }
            }
            if (device.kind == DeviceKind::joy && device.enabled) draw_axes(ui, device.handle);
        }
    }

    void draw_axes(const Ui& ui, DeviceHandle device) {
        std::vector<std::pair<JoystickAxis, Slot>> bound;
        for (Slot slot : ui.controls.slots("joy")) {
            for (const std::size_t count = ui.controls.bound(slot).size(); slot.index < count; ++slot.index) {
                if (const std::optional<JoystickAxis> axis = joystick_axis(ui.controls, slot))
                    bound.emplace_back(*axis, slot);
            }
        }
        for (int number = 0; number < joy::axis_count; ++number) {
            const JoystickAxis which{device, joy::axis(number)};
            const float now = ui.controls.input().raw_level(device, which.axis).x;
            const auto use = std::ranges::find(bound, which, &std::pair<JoystickAxis, Slot>::first);
            auto seen = std::ranges::find(seen_, which, &Seen::which);
            if (seen == seen_.end() && now == 0 && use == bound.end()) continue;
            if (seen == seen_.end()) seen = seen_.insert(seen, {which, {now, now, now, now}});
            seen->sweep = {seen->sweep.rest, std::min(seen->sweep.low, now), std::max(seen->sweep.high, now), now};
            draw_axis_row(ui, *seen, use != bound.end() ? &use->second : nullptr);
        }
    }

    static void draw_axis_row(const Ui& ui, const Seen& axis, const Slot* slot) {
        Rect rect = ui.row();
        rect.take_left(1);
        const Item item = ui.plate(rect);
        std::string label = ui.controls.prompt_for_control(ui.controls.input().catalog().name(axis.which.axis)).text;
        if (slot != nullptr) label = ui.say("bindings.part", {label, ui.controls.label(*slot)});
        rect = rect.inset(0.6F, 0);
        ui.canvas.text(rect.take_left(rect.width * 0.45F, 0.6F), label, {0.95F});
        draw_axis(ui, Rect::around(rect.centre(), rect.width - 0.6F, 0.3F), axis.sweep);
        ui.announce(item, label);
        if (slot == nullptr || ui.controls.locked(*slot)) return;
        if (item.focused) ui.requests.help = ui.say("bindings.measure");
        if (item.chosen()) ui.controls.capture(*slot, capture_timeout);
    }

    static void draw_calibration(const Ui& ui) {
        ui.heading(ui.say("calibration.title"));
        if (const Device* pad = ui.controls.pad()) {
            const DeviceHandle device = pad->handle;
            draw_stick_row(ui, device, pad::left_stick, &Calibration::left_stick);
            draw_stick_row(ui, device, pad::right_stick, &Calibration::right_stick);
            draw_gyro_row(ui, device);
        } else {
            ui.canvas.text(ui.row().inset(0.6F, 0), ui.say("calibration.no_pad"), {0.92F, ui.theme().faint_text});
        }
    }

    static void draw_options(const Ui& ui) {
        Input& input = ui.controls.input();
        PadOptions before = ui.controls.settings().pad;
        before.confirm = input.profile(ui.controls.player()).confirm;
        PadOptions after = before;
        if (!ui.field_rows(after)) return;

        Settings settings = ui.controls.settings();
        settings.pad.rumble = after.rumble;
        settings.pad.glyphs = after.glyphs;
        if (after.confirm != before.confirm) settings.pad.confirm = after.confirm;
        ui.report(ui.controls.set_settings(std::move(settings)));
        if (after.rumble != before.rumble) input.rumble({.low = 0.7F, .high = 0.7F}, ui.controls.player());
    }

    static void draw_stick_row(const Ui& ui, DeviceHandle device, Control stick,
                               StickCalibration Calibration::* member) {
        Calibration measured = ui.controls.input().calibration(device);
        const bool calibrated = measured.*member != StickCalibration{};
        const std::string name = ui.controls.prompt_for_control(ui.controls.input().catalog().name(stick)).text;
        const std::string state = ui.say(calibrated ? "calibration.measured" : "calibration.unmeasured");
        Rect row = ui.row();
        ui.canvas.box(row, mix(ui.theme().panel, ui.theme().control, 0.3F));
        Rect tools = row.width < (calibrated ? 28 : 22) ? ui.row() : row.take_right(calibrated ? 12.3F : 6.6F);

        const Item start =
            ui.button(calibrated ? tools.take_right(tools.width * 0.54F, 0.3F) : tools, ui.say("calibration.start"));
        ui.announce(start, name, state);
        if (start.focused) ui.requests.help = ui.say("calibration.about");
        if (start.chosen()) ui.requests.dialog = calibration(device, stick);
        if (calibrated && ui.button(tools, ui.say("calibration.forget")).chosen()) {
            measured.*member = {};
            ui.controls.calibrate(device, measured);
        }

        row = row.inset(0.6F, 0);
        ui.canvas.text(row.take_left(row.width / 2, 0.3F), name, {0.95F});
        ui.canvas.text(row, state, {0.85F, calibrated ? ui.theme().active : ui.theme().faint_text, Align::right});
    }

    static void draw_gyro_row(const Ui& ui, DeviceHandle device) {
        // A pad that has a gyro never reports exactly nothing.
        Input& input = ui.controls.input();
        if (input.raw_level(device, pad::gyro) == Vec3{} && input.raw_level(device, pad::accel) == Vec3{}) return;
        if (!ui.button(ui.row(), ui.say("calibration.gyro")).chosen()) return;
        input.recalibrate_gyro(device);
        ui.requests.notice = ui.say("calibration.gyro.help");
    }

    std::vector<Seen> seen_;
    Scroll scroll_;
};

}  // namespace

std::unique_ptr<Page> devices_page() {
    return std::make_unique<DevicesPage>();
}

}  // namespace tiller::ui::detail
