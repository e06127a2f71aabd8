#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "tiller/player_controls.hpp"
#include "tiller/ui/draw_list.hpp"
#include "tiller/ui/rows.hpp"

namespace tiller::ui {

/// What the player did on the screen, for the game's sounds and for saving its own rows.
enum class ScreenEvent : std::uint8_t {
    moved,      ///< The focus went to another item or page.
    adjusted,   ///< A value changed, or a control was bound or cleared.
    confirmed,  ///< Something was chosen.
    back,       ///< A dialog or a capture ended without an answer.
    refused,    ///< It could not be done; the screen says why.
    applied,    ///< The screen closed and the settings are saved: save your own rows too.
    cancelled,  ///< The screen closed without saving: take your own rows' changes back too.
};

/// A whole controls menu for one player: bindings, tuning, devices and presets. It takes keys, pads, joysticks, the
/// mouse, touch and typed text from the `Input`, and draws into a `DrawList`. It allocates only while it is open.
class ControlsScreen {
public:
    /// `controls` must outlive it.
    explicit ControlsScreen(PlayerControls& controls, const Theme& theme = {});
    ControlsScreen(const ControlsScreen&) = delete;
    ControlsScreen& operator=(const ControlsScreen&) = delete;
    ~ControlsScreen();

    // Pages, by name: `keyboard`, `pad`, `joy` and each declared kind of device; `tuning`, `devices` and `presets`.
    // A change shows from the next `open`.

    /// Leaves a page out. A name that is no page's, or opening with no page left, is a programmer's mistake.
    void remove_page(std::string_view page);
    /// Puts the game's rows at the top of a page. Any other name makes a new page, after the others, whose title is the
    /// dictionary's `page.NAME` or else the name. `rows` is called in each frame in which they show.
    void add_rows(std::string_view page, std::function<void(Rows&)> rows);

    /// The game hears nothing of this player until they leave the screen. The other players play on.
    void open();
    /// Leaves without asking. Changes that were not applied are cancelled.
    void close();
    [[nodiscard]] bool is_open() const;

    /// Call it every frame, after `Input::frame`; while the screen is closed it draws nothing. `area` is in window
    /// coordinates, and by default the whole window. The layout suits its size and shape.
    void draw(DrawList& list, std::optional<Rect> area = {});

    /// What happened in the latest `draw`, if anything did. A `close` shows as `cancelled` in the next one.
    [[nodiscard]] std::optional<ScreenEvent> event() const;

    /// What has the focus, in the dictionary's words, as of the latest `draw`: `Jump, Space. Clear low walls`. Give
    /// it to a screen reader when it changes. Empty while the screen is closed.
    [[nodiscard]] const std::string& focused_text() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace tiller::ui
