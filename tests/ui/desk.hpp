#pragma once

#include <functional>
#include <string>
#include <vector>

#include "rebind/game.hpp"
#include "tiller/ui/controls_screen.hpp"
#include "tiller/ui/help_overlay.hpp"

namespace tiller::test {

inline constexpr Vec2 handheld{1280, 800};
inline constexpr Vec2 upright_phone{390, 844};
inline constexpr Vec2 sideways_phone{844, 390};

/// A font whose characters are all as wide as a common one's are on average.
struct FixedFont final : ui::Metrics {
    [[nodiscard]] float text_width(std::string_view text, float size) const override;
    [[nodiscard]] float image_aspect(std::string_view id) const override;

    Names pictures;  ///< Each twice as wide as high.
};

/// A text that can be read: no clip hides it, and nothing has been drawn over it.
struct Readable {
    std::string whole;  ///< Its lines, joined by spaces.
    ui::Rect rect;
    float size = 0;
};

[[nodiscard]] std::vector<Readable> readable_in(const ui::DrawList& list);

/// A game with a controls screen and a help overlay, which are read from their draw list.
class Desk : public Game {
public:
    explicit Desk(SettingsStore store = {}, Vec2 size = handheld, const std::string& toml = shooter);

    Desk& open();
    Desk& frames(int count = 3);
    Desk& hold(std::string_view control, float x, float y = 0);
    /// Presses and releases each of these in turn. They are separated by spaces.
    Desk& hit(std::string_view names);
    Desk& type(std::u32string_view text);

    /// These fail the test unless the text can be read on the screen. `shift` is in heights of that text.
    [[nodiscard]] Vec2 place_of(std::string_view text, Vec2 shift = {}) const;
    Desk& point_at(std::string_view text, Vec2 shift = {});
    Desk& click(std::string_view text, Vec2 shift = {});
    Desk& touch(TouchPhase phase, Vec2 position);
    Desk& tap_on(std::string_view text, Vec2 shift = {});

    /// All the text that can be read, one a line.
    [[nodiscard]] std::string page() const;
    [[nodiscard]] bool shows(std::string_view text) const;
    [[nodiscard]] bool draws(Color color) const;

    FixedFont font;
    ui::DrawList list{font};
    ui::ControlsScreen screen{controls};
    ui::HelpOverlay help{controls};
    std::optional<ui::Rect> area;
    std::vector<Readable> texts;
    std::vector<ui::ScreenEvent> events;
    std::function<void()> draw_game;
};

/// The profile that `tour` needs.
[[nodiscard]] std::string toured_game();

/// Visits every page and dialog of the screen and the help, whatever the language, and names each to `look`.
void tour(Desk& desk, const std::function<void(const std::string& name)>& look);

/// Every text in brackets, accented, and 40% longer. Names that are printed on hardware stay as they are.
[[nodiscard]] Dictionary made_up_language(const Profile& profile);

}  // namespace tiller::test
