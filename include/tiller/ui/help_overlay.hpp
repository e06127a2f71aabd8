#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "tiller/player_controls.hpp"
#include "tiller/ui/draw_list.hpp"

namespace tiller::ui {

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

    /// Call it every frame, after `Input::frame`. `area` is in window coordinates; by default, the whole window.
    /// It allocates only while a page is up.
    void draw(DrawList& list, std::optional<Rect> area = {});

private:
    std::unique_ptr<detail::Help> help_;
};

}  // namespace tiller::ui
