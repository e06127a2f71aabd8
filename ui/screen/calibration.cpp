#include <algorithm>

#include "dialogs.hpp"
#include "tiller/shape/calibration.hpp"

namespace tiller::ui::detail {
namespace {

class Routine final : public Dialog {
public:
    Routine(DeviceHandle device, Control stick) : device_(device), stick_(stick) {}

    bool draw(Ui& ui) override {
        const Input& input = ui.controls.input();
        if (input.device(device_) == nullptr) return false;
        const Vec3 level = input.raw_level(device_, stick_);
        // Without the focus no stick is heard, which would pass for a perfect rest.
        if (input.focused()) calibrator_.feed({level.x, level.y}, input.now());

        const std::string name = ui.controls.prompt_for_control(input.catalog().name(stick_)).text;
        if (calibrator_.phase() == StickCalibrator::Phase::done) {
            Calibration calibration = input.calibration(device_);
            (stick_ == pad::left_stick ? calibration.left_stick : calibration.right_stick) = calibrator_.result();
            ui.controls.calibrate(device_, calibration);
            ui.requests.notice = ui.say("calibration.done", {name});
            return false;
        }

        const bool circling = calibrator_.phase() == StickCalibrator::Phase::circle;
        ui.requests.needs_stick = true;
        Rect inside = draw_panel(ui, 28, 24);
        ui.canvas.text(inside.take_top(1.5F), name, {0.9F, ui.theme().faint_text, Align::centre});
        ui.canvas.text(inside.take_top(2.8F), ui.say(circling ? "calibration.circle" : "calibration.let_go"),
                       {1.15F, no_color, Align::centre});
        const bool cancelled =
            ui.button(inside.take_bottom(1.9F, 0.6F).inset(inside.width / 4, 0), ui.say("screen.cancel")).chosen();
        ui.requests.focused = name + ". " + ui.say(circling ? "calibration.circle" : "calibration.let_go");
        if (circling && (trail_.empty() || length(trail_.back() - Vec2{level.x, level.y}) > 0.03F))
            trail_.push_back({level.x, level.y});
        if (trail_.size() > longest_trail) trail_.erase(trail_.begin());
        draw_stick(ui, inside, {level.x, level.y}, circling);
        return !cancelled && !ui.menu.take(Verb::back);
    }

private:
    static constexpr std::size_t longest_trail = 400;

    void draw_stick(const Ui& ui, Rect area, Vec2 stick, bool circling) const {
        const Theme& theme = ui.theme();
        const float outer = (std::min(area.width, area.height) / 2) - 0.5F;
        const float radius = outer - 1.2F;
        const auto place = [&](Vec2 raw) { return area.centre() + (raw * Vec2{radius, -radius}); };
        ui.canvas.ring(area.centre(), outer, theme.control, 0.3F);
        ui.canvas.arc(area.centre(), outer, 0, calibrator_.progress(), circling ? theme.active : theme.accent, 0.3F);
        ui.canvas.disc(area.centre(), radius, theme.control);
        ui.canvas.line(place({-1, 0}), place({1, 0}), theme.outline);
        ui.canvas.line(place({0, -1}), place({0, 1}), theme.outline);
        for (const Vec2 seen : trail_) ui.canvas.disc(place(seen), 0.14F, with_opacity(theme.active, 0.7F));
        ui.canvas.disc(place(stick), 0.45F, theme.text);
    }

    DeviceHandle device_;
    Control stick_;
    StickCalibrator calibrator_;
    std::vector<Vec2> trail_;
};

}  // namespace

std::unique_ptr<Dialog> calibration(DeviceHandle device, Control stick) {
    return std::make_unique<Routine>(device, stick);
}

}  // namespace tiller::ui::detail
