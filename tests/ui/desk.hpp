#pragma once

#include <imgui.h>

#include <functional>
#include <memory>
#include <optional>

#include "../../ui/controls/help.hpp"
#include "../../ui/controls/screen.hpp"
#include "rebind/game.hpp"

namespace tiller::test {

/// A game with ImGui but no window. ImGui is told of keys and the mouse directly, as its own platform layers do.
class Desk : public Game {
public:
    explicit Desk(SettingsStore store = {}, ImVec2 size = {1280, 720}, const std::string& toml = shooter);
    Desk(const Desk&) = delete;
    Desk& operator=(const Desk&) = delete;
    ~Desk();

    Desk& open();
    Desk& frames(int count = 3);
    Desk& hold(std::string_view control, float x, float y = 0);
    /// Presses and releases each of these in turn. They are separated by spaces.
    Desk& hit(std::string_view names);
    Desk& type(const char* text);

    /// These fail the test unless the text can be read on the screen. `shift` is in lines of text.
    Desk& point_at(std::string_view text, Vec2 shift = {});
    Desk& click(std::string_view text, Vec2 shift = {});

    /// All the text that can be read, one a line.
    [[nodiscard]] std::string page() const;
    [[nodiscard]] bool shows(std::string_view text) const;

    std::optional<imgui::detail::Screen> screen;
    imgui::detail::Help help{controls, "key.f2", {}};
    std::vector<imgui::detail::DrawnText> texts;
    std::function<void()> draw_game;
};

/// Visits every page and dialog of the screen and the help, whatever the language, and names each to `look`.
void tour(Desk& desk, const std::function<void(const std::string& name)>& look);

/// Every text in brackets, accented, and 40% longer. Names that are printed on hardware stay as they are.
[[nodiscard]] Dictionary made_up_language(const Profile& profile);

}  // namespace tiller::test
