#pragma once

#include <initializer_list>
#include <string_view>

namespace tiller::ui {

namespace detail {
struct Ui;
}

/// A game's own rows on the controls screen, laid out afresh in each frame: see `ControlsScreen::add_rows`.
/// Each `label` is a key of the dictionary or, lacking an entry, the text itself. That key with `.help` after it is
/// the row's line of help. A row that edits a value gives true in the frame in which the player changed it.
class Rows {
public:
    explicit Rows(const detail::Ui& ui) : ui_(ui) {}

    void heading(std::string_view label);
    /// Gives true when it is chosen.
    bool button(std::string_view label);
    bool toggle(std::string_view label, bool& on);
    /// From `min` to `max`, which must be above it, in multiples of `step` (above 0). Within 0..1 it reads as a
    /// percentage.
    bool slider(std::string_view label, float& value, float min = 0, float max = 1, float step = 0.05F);
    /// `index` counts `choices`, of which there must be one at least. They are keys or texts, as `label` is.
    bool choice(std::string_view label, int& index, std::initializer_list<std::string_view> choices);

private:
    const detail::Ui& ui_;
};

}  // namespace tiller::ui
