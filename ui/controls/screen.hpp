#pragma once

#include <memory>
#include <string>
#include <vector>

#include "ui.hpp"

namespace tiller::imgui::detail {

/// The controls screen while it is open: its frame, its tabs, and whatever lies over them.
class Screen {
public:
    Screen(PlayerControls& controls, const Theme& theme);
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    ~Screen();

    /// Gives false once the player has left. `log` gets the text that can be read.
    bool draw(std::vector<DrawnText>* log = nullptr);

private:
    struct Tab {
        std::string key;  // Of its title.
        std::string name;
        std::unique_ptr<Page> (*make)(const std::string& name);
    };

    void show_tab(std::size_t tab);
    [[nodiscard]] Mouse read_mouse(const Canvas& canvas);
    [[nodiscard]] Command read_command();
    void draw_header(Ui& ui, Rect area);
    void draw_buttons(Ui& ui, Rect& area);
    void draw_hints(const Ui& ui, Rect area) const;
    void draw_status(const Ui& ui, Rect area) const;
    void draw_overlays(Ui& ui, Command command, const Mouse& mouse);
    void apply();
    void ask_to_leave(const Ui& ui);

    PlayerControls& controls_;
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
    int deaf_frames_ = 0;         // Until the mouse is heard again.
    bool was_capturing_ = false;  // At the last draw. What was pressed since is the capture's, not the menu's.
    bool leaving_ = false;
};

}  // namespace tiller::imgui::detail
