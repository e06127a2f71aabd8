#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "ui.hpp"

namespace tiller::ui::detail {

/// One answer to a question.
struct Answer {
    std::string text{};
    std::function<void(Ui&)> act{};  ///< Empty: it only closes the dialog.
    std::string help{};
    bool current = false;   ///< It is marked, and has the focus at first.
    std::string heading{};  ///< It is drawn where it differs from that of the answer before.
};

/// Going back gives no answer. `about` is drawn above the question.
[[nodiscard]] std::unique_ptr<Dialog> question(std::string text, std::vector<Answer> answers, Prompt about = {});

/// Asks before doing something that cannot be taken back, with the focus on "Cancel".
void ask_first(const Ui& ui, std::string text, std::string yes, std::function<void(Ui&)> act);

/// Asks how to settle a conflict, or says why it cannot be settled.
void ask_about(const Ui& ui, const Conflict& conflict, const std::function<Errors(Ui&, Resolution)>& settle);

/// Asks for a name, with letters on the screen for those who have no keyboard. It stays until `accept` has no errors.
[[nodiscard]] std::unique_ptr<Dialog> naming(std::string name, std::function<Errors(const std::string&)> accept);

/// The guided routine for one of a pad's sticks.
[[nodiscard]] std::unique_ptr<Dialog> calibration(DeviceHandle device, Control stick);

/// "Press a control for Jump", while the capture lasts.
void draw_capture(const Ui& ui, const Slot& slot, Time timeout, bool by_finger);

/// A bar for a joystick's axis, with the part of it that has been travelled.
void draw_axis(const Ui& ui, Rect bar, const AxisSweep& axis);

/// Dims the page, draws a centred panel, and gives its inside.
Rect draw_panel(const Ui& ui, float width, float height);

}  // namespace tiller::ui::detail
