#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "canvas.hpp"
#include "menu.hpp"
#include "tiller/fields.hpp"
#include "titles.hpp"

namespace tiller::imgui::detail {

struct Ui;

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
    /// Whether keys type, so that only Enter (as `apply`) and Escape are commands.
    [[nodiscard]] virtual bool takes_text() const { return false; }
};

/// What a control does on the focused item, for the foot of the screen.
struct Hint {
    Verb verb = Verb::none;
    std::string_view key;
};

/// What pages and dialogs tell the screen in one frame.
struct Requests {
    std::string help;    ///< A line about the focused item.
    std::string notice;  ///< The result of what was just done. It stays for a few seconds.
    std::vector<Hint> hints;
    std::unique_ptr<Dialog> dialog;
    bool needs_stick = false;  ///< The left stick must not move the focus.
};

/// All that a page needs in order to draw one frame, and the widgets that it draws with.
struct Ui {
    static constexpr float row_height = 2.1F;

    PlayerControls& controls;
    Canvas& canvas;
    Menu& menu;
    Requests& requests;

    [[nodiscard]] const Theme& theme() const { return canvas.theme; }
    [[nodiscard]] std::string say(std::string_view key, std::initializer_list<std::string_view> values = {}) const {
        return controls.dictionary().text(key, values);
    }

    /// The next row of the list that is open, less the space between rows.
    [[nodiscard]] Rect row() const { return menu.row(row_height).inset(0, 0.11F); }
    void heading(std::string_view text) const;

    /// An item's background, for the caller to draw on.
    Item plate(Rect rect, bool selected = false, bool adjustable = false) const;
    Item button(Rect rect, std::string_view text, bool selected = false) const;
    /// One of several, changed by left and right. Gives true if it was changed.
    bool chooser(Rect rect, std::string_view label, std::span<const std::string> names, std::size_t& index) const;

    /// A row in the open list for each flag, number and choice of a record. An optional that is not set has none.
    /// Gives true if one was changed.
    bool field_rows(const MutableValue& record) const;

    /// Tells the player why a change to a slot was refused, if it was.
    void report(const Errors& errors, const Slot& slot = {}) const;
};

}  // namespace tiller::imgui::detail
