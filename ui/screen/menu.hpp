#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "draw/canvas.hpp"
#include "navigator.hpp"

namespace tiller::ui::detail {

/// What happened to one item in this frame.
struct Item {
    Rect rect{};
    bool focused = false;
    bool arrived = false;  ///< The focus has just come here by a key or a pad.
    bool hovered = false;
    bool held = false;     ///< The pointer went down on it, and still is.
    bool clicked = false;  ///< By the pointer.
    Command command{};     ///< What it is asked to do. A click is `choose`, and a right click is `clear`.

    [[nodiscard]] bool chosen() const { return command.verb == Verb::choose; }
};

/// How far a list is scrolled. It outlives the frame.
struct Scroll {
    float offset = 0;
    float content = 0;
    std::optional<float> grip{};    ///< Where its bar is being held, from the thumb's top.
    std::optional<float> finger{};  ///< Where in the content the finger that landed on it is.
    float speed = 0;                ///< Of the offset, a second: it coasts on after the finger has let go.
};

/// Items that are laid out afresh in each frame, and a focus that moves between them by their places on the screen.
/// An item is known by its place in that order, so no text is ever an id.
class Menu {
public:
    /// A menu that is not `live` lies under a dialog. The pointer is in the canvas's units.
    void begin(const Command& command, const PointerFrame& pointer, float seconds, bool live);
    void end();
    /// Whether in this frame the player moved the focus, and whether they chose an item.
    [[nodiscard]] bool moved() const { return moved_; }
    [[nodiscard]] bool chosen() const { return chosen_; }

    /// An `adjustable` item takes left and right for itself.
    Item item(Rect rect, bool adjustable = false);

    /// Until `end_list`, `row` hands out strips of a region that scrolls.
    void begin_list(Canvas& canvas, Rect rect, Scroll& scroll);
    Rect row(float height);
    /// The next item begins a group, which the focus can jump to.
    void begin_group() { groups_.push_back(items_.size()); }
    void end_list(Canvas& canvas);

    /// The number that the next item will have.
    [[nodiscard]] std::size_t next_number() const { return items_.size(); }
    [[nodiscard]] std::size_t focus() const { return focus_; }
    void set_focus(std::size_t number);

    /// After `restart`, the focus goes to the item that follows the frame's last `start_here`.
    void restart(bool on = true) { restarting_ = on; }
    void start_here() { start_ = items_.size(); }

    /// Whether this frame's command is `verb`. If it is, nobody else gets it.
    bool take(Verb verb);
    /// Whose command this frame has; none for the pointer's.
    [[nodiscard]] DeviceHandle commander() const { return commander_; }
    /// What was typed in this frame.
    [[nodiscard]] const std::string& typed() const { return command_.text; }

    /// Whether the pointer is over a part of `rect` that is not scrolled out of sight.
    [[nodiscard]] bool hovers(Rect rect) const;
    [[nodiscard]] const PointerFrame& pointer() const { return pointer_; }
    /// Where the pointer last went down.
    [[nodiscard]] Vec2 pressed_at() const { return pressed_at_; }
    /// Whether the pointer that is down adjusts what it is on. A finger may yet mean to scroll.
    [[nodiscard]] bool slides() const { return !pointer_.finger || swipe_ == Swipe::sideways; }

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

    enum class Swipe : std::uint8_t { none, sideways, scrolling };

    void move_focus(Vec2 direction);
    void jump_to_group(bool next);
    void follow_finger(Rect rect, Scroll& scroll);
    void drag_bar(Rect track, Rect thumb, float range);

    std::vector<Placed> items_;
    std::optional<List> list_;
    std::size_t focus_ = 0;
    std::optional<std::size_t> pressed_;
    Command command_;
    DeviceHandle commander_ = DeviceHandle::none;
    PointerFrame pointer_;
    Vec2 pressed_at_{};
    Swipe swipe_ = Swipe::none;
    float seconds_ = 0;
    std::vector<std::size_t> groups_;
    std::size_t focus_before_ = 0;
    bool moved_ = false;
    bool chosen_ = false;
    bool live_ = true;
    bool focus_moved_ = false;
    bool restarting_ = false;
    std::size_t start_ = 0;
};

}  // namespace tiller::ui::detail
