#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "tiller/imgui/theme.hpp"
#include "tiller/player_controls.hpp"

namespace tiller::imgui {

namespace detail {
class Help;
}

enum class HelpPage : std::uint8_t { off, keyboard, gamepad };

/// A picture of the keyboard or the pad, labelled with what each control does now. The game goes on beneath it.
class HelpOverlay {
public:
    /// `key` cycles the pages. Leave it empty to call `cycle` from an action instead. `controls` must outlive this.
    explicit HelpOverlay(PlayerControls& controls, std::string_view key = "key.f2", const Theme& theme = {});
    HelpOverlay(const HelpOverlay&) = delete;
    HelpOverlay& operator=(const HelpOverlay&) = delete;
    ~HelpOverlay();

    /// Keyboard, then gamepad if the player has one, then off.
    void cycle();
    [[nodiscard]] HelpPage page() const;

    /// Call it in every ImGui frame, after `Input::frame`.
    void draw();

private:
    std::unique_ptr<detail::Help> help_;
};

}  // namespace tiller::imgui
