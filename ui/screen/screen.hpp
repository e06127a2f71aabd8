#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tiller/ui/controls_screen.hpp"
#include "ui.hpp"

namespace tiller::ui::detail {

/// One page as the screen lists it.
struct Tab {
    std::string name;
    std::string key;  ///< Of its title.
    std::unique_ptr<Page> (*make)(const std::string& name) = nullptr;
    std::vector<OwnRows> own_rows{};
};

/// The controls screen while it is open: its frame, its tabs, and whatever lies over them.
class Screen {
public:
    /// There must be a tab.
    Screen(PlayerControls& controls, const Theme& theme, std::vector<Tab> tabs);
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    ~Screen();

    /// Gives what the player did. After `applied` or `cancelled`, they have left.
    std::optional<ScreenEvent> draw(DrawList& list, Rect area);

    [[nodiscard]] const std::string& focused_text() const { return focused_text_; }

private:
    void show_tab(std::size_t tab);
    void draw_frame(Ui& ui);
    void draw_title(const Ui& ui, Rect area) const;
    void draw_tabs(Ui& ui, Rect area);
    [[nodiscard]] std::optional<std::size_t> draw_each_tab(const Ui& ui, Rect area,
                                                           const std::vector<std::string>& titles) const;
    void draw_buttons(Ui& ui, Rect area);
    void draw_hints(const Ui& ui, Rect area) const;
    /// Gives false if there is nothing to say.
    bool draw_status(const Ui& ui, Rect area) const;
    void draw_overlays(Ui& ui, const Command& command, const PointerFrame& pointer);
    [[nodiscard]] std::optional<ScreenEvent> event_of(const Requests& requests, bool had_overlay);
    void carry_out(Requests& requests);
    [[nodiscard]] bool has_overlay() const {
        return dialog_ || controls_.capturing() != nullptr || controls_.conflict() != nullptr;
    }
    [[nodiscard]] bool changed() const { return own_rows_changed_ || !switched_.empty() || controls_.changed(); }
    void apply(const Ui& ui);
    void ask_to_leave(const Ui& ui);

    PlayerControls& controls_;
    ScopedMute mute_;
    Theme theme_;
    Navigator navigator_;
    std::vector<Tab> tabs_;
    std::size_t tab_ = 0;
    std::unique_ptr<Page> page_;
    Menu page_menu_;
    std::unique_ptr<Dialog> dialog_;
    Menu dialog_menu_;
    std::string notice_;
    Time notice_until_{};
    std::string refusal_;  // The capture's, at the last draw.
    std::string focused_text_;
    Settings settings_;                   // As of the last draw, to tell when they change.
    std::vector<DeviceHandle> switched_;  // Off or on, since it was opened.
    Time last_draw_;
    float seconds_ = 0;           // Between the last two draws.
    bool was_capturing_ = false;  // At the last draw. What was pressed since is the capture's, not the menu's.
    bool own_rows_changed_ = false;
    std::optional<ScreenEvent> ending_;
};

}  // namespace tiller::ui::detail
