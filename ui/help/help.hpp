#pragma once

#include <optional>

#include "legend.hpp"
#include "tiller/ui/help_overlay.hpp"

namespace tiller::ui::detail {

/// The help overlay: which page is up, and which controls are active.
class Help final : public Observer {
public:
    Help(PlayerControls& controls, std::string_view key, const Theme& theme);
    ~Help() override;

    void cycle();
    [[nodiscard]] HelpPage page() const { return page_; }
    void draw(DrawList& list, std::optional<Rect> window_area);

    void on_event(const Event& event) override;

private:
    /// The latest movement of something that has no level to look at.
    struct Stir {
        Vec2 way{};
        Time until{};
    };

    [[nodiscard]] HelpPage next_page() const;
    [[nodiscard]] bool is_in_use(Control control) const;

    PlayerControls& controls_;
    std::optional<Control> key_;
    Theme theme_;
    HelpPage page_ = HelpPage::off;
    int presses_ = 0;  // Of the key, since the last frame.
    Stir motion_;
    Stir wheel_;
};

}  // namespace tiller::ui::detail
