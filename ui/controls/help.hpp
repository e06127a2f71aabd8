#pragma once

#include <optional>
#include <vector>

#include "legend.hpp"
#include "tiller/imgui/help_overlay.hpp"

namespace tiller::imgui::detail {

/// The help overlay: which page is up, and which controls are active.
class Help final : public Observer {
public:
    Help(PlayerControls& controls, std::string_view key, const Theme& theme);
    ~Help() override;

    void cycle();
    [[nodiscard]] HelpPage page() const { return page_; }
    /// `log` gets the text that can be read.
    void draw(std::vector<DrawnText>* log = nullptr);

    void on_event(const Event& event) override;
    void on_change(Time time, const Change& change) override;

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
    bool muted_ = false;
    Stir motion_;
    Stir wheel_;
};

}  // namespace tiller::imgui::detail
