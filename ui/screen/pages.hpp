#pragma once

#include <memory>
#include <string>

#include "ui.hpp"

namespace tiller::ui::detail {

/// How long a capture waits.
inline constexpr Time capture_timeout = std::chrono::seconds{5};

/// The actions, each with its controls on one kind of device.
[[nodiscard]] std::unique_ptr<Page> actions_page(const std::string& device);

/// The pad's controls, each with its action; or else the pad's `actions_page`.
[[nodiscard]] std::unique_ptr<Page> pad_page();

[[nodiscard]] std::unique_ptr<Page> tuning_page();

/// Rumble, the confirm button, glyphs and calibration; and each device, with its switch and its axes.
[[nodiscard]] std::unique_ptr<Page> devices_page();

[[nodiscard]] std::unique_ptr<Page> presets_page();

/// Nothing but the game's rows.
[[nodiscard]] std::unique_ptr<Page> own_page();

}  // namespace tiller::ui::detail
