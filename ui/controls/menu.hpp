#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "canvas.hpp"
#include "navigator.hpp"

namespace tiller::imgui::detail {

/// The mouse in one frame, in the canvas's units.
struct Mouse {
    Vec2 at{-1, -1};
    float wheel = 0;
    bool moved = false;
    bool down = false;
    bool pressed = false;
    bool released = false;
    bool right_clicked = false;
};

/// What happened to one item in this frame.
struct Item {
    Rect rect{};
    bool focused = false;
    bool arrived = false;  ///< The focus has just come here by a key or a pad.
    bool hovered = false;
    bool held = false;     ///< The mouse went down on it, and still is.
    bool clicked = false;  ///< By the mouse.
    Command command{};     ///< What it is asked to do. A click is `choose`, and a right click is `clear`.

    [[nodiscard]] bool chosen() const { return command.verb == Verb::choose; }
};

/// How far a list is scrolled. It outlives the frame.
struct Scroll {
    float offset = 0;
    float content = 0;
    std::optional<float> grip{};  ///< Where its bar is being held, from the thumb's top.
};

/// Items that are laid out afresh in each frame, and a focus that moves between them by their places on the screen.
/// An item is known by its place in that order, so no text is ever an id.
class Menu {
public:
    /// A menu that is not `live` lies under a dialog.
    void begin(Command command, const Mouse& mouse, bool live);
    void end();

    /// An `adjustable` item takes left and right for itself.
    Item item(Rect rect, bool adjustable = false);

    /// Until `end_list`, `row` hands out strips of a region that scrolls.
    void begin_list(Canvas& canvas, Rect rect, Scroll& scroll);
    Rect row(float height);
    void end_list(Canvas& canvas);

    /// The number that the next item will have.
    [[nodiscard]] std::size_t next_number() const { return items_.size(); }
    [[nodiscard]] std::size_t focus() const { return focus_; }
    void set_focus(std::size_t number);

    /// After `restart`, the focus goes to the item that follows the frame's last `start_here`.
    void restart() { restarting_ = true; }
    void start_here() { start_ = items_.size(); }

    /// Whether this frame's command is `verb`. If it is, nobody else gets it.
    bool take(Verb verb);

    /// Whether the mouse is over a part of `rect` that is not scrolled out of sight.
    [[nodiscard]] bool hovers(Rect rect) const;
    [[nodiscard]] const Mouse& mouse() const { return mouse_; }

private:
    struct Placed {
        Rect rect;
        const Scroll* list;
        bool visible;
        bool adjustable;
    };
    struct List {
        Rect rect;
        Scroll* scroll;
        float offset;  // As it is drawn in this frame.
        float used;
    };

    void move_focus(Vec2 direction);
    void drag_bar(Rect track, Rect thumb, float range);

    std::vector<Placed> items_;
    std::optional<List> list_;
    std::size_t focus_ = 0;
    std::optional<std::size_t> pressed_;
    Command command_;
    Mouse mouse_;
    bool live_ = true;
    bool focus_moved_ = false;
    bool restarting_ = false;
    std::size_t start_ = 0;
};

}  // namespace tiller::imgui::detail
