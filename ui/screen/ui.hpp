#pragma once

#include <cstddef>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "draw/canvas.hpp"
#include "draw/titles.hpp"
#include "menu.hpp"
#include "tiller/fields.hpp"
#include "tiller/ui/rows.hpp"

namespace tiller::ui::detail {

struct Ui;

using OwnRows = std::function<void(Rows&)>;

/// One tab of the screen.
class Page {
public:
    virtual ~Page() = default;
    virtual void draw(Ui& ui, Rect body) = 0;
};

/// Lies over the page, and has all of the input.
class Dialog {
public:
    virtual ~Dialog() = default;
    /// Gives false once it is over.
    virtual bool draw(Ui& ui) = 0;
};

/// What a control does on the focused item, for the foot of the screen.
struct Hint {
    Verb verb = Verb::none;
    std::string_view key;
};

/// What pages and dialogs tell the screen in one frame.
struct Requests {
    std::string focused;  ///< The focused item, for a screen reader.
    std::string help;     ///< A line about the focused item.
    std::string notice;   ///< The result of what was just done. It stays for a few seconds.
    std::vector<Hint> hints;
    std::unique_ptr<Dialog> dialog;
    std::optional<Rect> text_field;        ///< The one that keys type into, in window coordinates.
    bool needs_stick = false;              ///< The left stick must not move the focus.
    std::optional<DeviceHandle> switched;  ///< It has just been switched off or on.
    bool own_row_changed = false;
    // For the game's sounds.
    bool moved = false;
    bool chosen = false;
    bool refused = false;
};

/// How a number lies along a slider's track from 0 to 1, and how it reads.
struct Slider {
    std::function<float(double value)> place;
    std::function<double(float place)> at;
    std::function<double(double value, int way, bool hurried)> stepped;
    std::function<std::string(double value)> spell;
};

/// All that a page needs in order to draw one frame, and the widgets that it draws with.
struct Ui {
    static constexpr float row_height = 2.1F;

    PlayerControls& controls;
    Canvas& canvas;
    Menu& menu;
    Requests& requests;
    Rect stage;                           ///< All of the screen.
    std::span<const OwnRows> own_rows{};  ///< The game's, for this page.

    [[nodiscard]] const Theme& theme() const { return canvas.theme; }
    [[nodiscard]] std::string say(std::string_view key, std::initializer_list<std::string_view> values = {}) const {
        return controls.dictionary().text(key, values);
    }

    /// The next row of the list that is open, less the space between rows.
    [[nodiscard]] Rect row() const { return menu.row(row_height).inset(0, 0.11F); }
    void heading(std::string_view text) const;
    void draw_own_rows() const;
    /// Tells a screen reader what the item is, if it has the focus.
    void announce(const Item& item, std::string_view label, std::string_view value = {}) const;

    /// An item's background, for the caller to draw on.
    Item plate(Rect rect, bool selected = false, bool adjustable = false) const;
    Item button(Rect rect, std::string_view text, bool selected = false) const;
    /// One of several, changed by left and right. Gives true if it was changed.
    bool chooser(Rect rect, std::string_view label, std::span<const std::string> names, std::size_t& index) const;
    /// Gives true if it was changed.
    bool toggle(Rect rect, std::string_view label, bool& on) const;
    /// Gives the value as the player has left it.
    [[nodiscard]] double slider(Rect rect, std::string_view label, const Slider& scale, double value) const;

    /// A row in the open list for each flag, number and choice of a record. An optional that is not set has none.
    /// Gives true if one was changed.
    bool field_rows(const MutableValue& record) const;

    /// Says that something cannot be done, and why.
    void refuse(std::string why) const;
    /// Tells the player why a change was refused, if it was.
    void report(const Errors& errors) const;
};

}  // namespace tiller::ui::detail
