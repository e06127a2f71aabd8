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
        const bool has_picture = body.width >= 46;
        ui.menu.begin_list(ui.canvas, has_picture ? body.take_left(body.width * 0.6F, 1) : body, scroll_);
        ui.draw_own_rows();
        draw_options(ui);
        ui.heading(ui.say("calibration.title"));
        if (const Device* pad = ui.controls.pad()) {
            const DeviceHandle device = pad->handle;
            draw_stick_row(ui, device, pad::left_stick, &Calibration::left_stick);
            draw_stick_row(ui, device, pad::right_stick, &Calibration::right_stick);
            draw_gyro_row(ui, device);
        } else {
            ui.canvas.text(ui.row().inset(0.6F, 0), ui.say("calibration.no_pad"), {0.92F, ui.theme().faint_text});
        }
        ui.menu.end_list(ui.canvas);
        if (!has_picture) return;

        const Device* pad = ui.controls.pad();
        ui.canvas.text(body.take_bottom(2.4F), pad != nullptr ? pad->name : "",
                       {0.92F, ui.theme().faint_text, Align::centre});
        const PadPicture picture{ui.canvas, ui.controls, body.inset(1, 0)};
        picture.draw_body();
        picture.draw_controls(
            [&](Control control) { return is_active(ui.controls, control) ? ui.theme().active : no_colour; });
    }

private:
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
        Rect tools = row.width < 28 ? ui.row() : row.take_right(calibrated ? 12.3F : 6.6F);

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

    Scroll scroll_;
};

}  // namespace

std::unique_ptr<Page> devices_page() {
    return std::make_unique<DevicesPage>();
}

}  // namespace tiller::ui::detail
