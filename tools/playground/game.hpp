#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "js_values.hpp"
#include "seat.hpp"
#include "tiller/input.hpp"
#include "tiller/ui/canvas_painter.hpp"
#include "tiller/ui/help_overlay.hpp"
#include "tiller/web.hpp"

namespace playground {

/// One valid profile, running on the page's `#stage`. It shows one player at a time.
class Game final : private tiller::Observer {
public:
    /// `store` keeps the players' settings; see `Seat`.
    Game(const tiller::Profile& profile, val store);
    ~Game() override;

    /// What stays the same from frame to frame, until one says that it is `stale`.
    [[nodiscard]] val describe();
    val frame();
    /// Paints the prompts, the help and the controls screen over what the page has drawn.
    void paint();

    /// What a source's dead zone makes of each point of a square grid, as x and y, top row first.
    [[nodiscard]] val zone_map(std::size_t action, std::size_t source, int side) const;
    /// Moves a stick or a trigger of a made-up pad, for a visitor who has no real one.
    void drag(std::size_t action, std::size_t source, float x, float y);
    /// Moves a made-up finger, for a visitor who has no touch screen. `phase` is a `tiller::TouchPhase`.
    void touch(int phase, float x, float y);

    /// Shows that player, from 1, and lets the keyboard, the mouse and the touch screen drive them too.
    void show_player(int number);
    void use_preset(const std::string& name);
    void set_context(const std::string& name, bool on);
    void toggle_screen();
    void cycle_help() { help_->cycle(); }
    void lock_pointer(bool on) { platform_.lock_pointer(on); }
    void rumble();

    /// What the visitor has switched, to be taken on by the `Game` of an edited profile.
    struct Choices {
        std::vector<std::string> start;
        std::vector<std::vector<std::string>> stacks;  ///< By player.
        int player = 1;
    };
    [[nodiscard]] Choices choices() const;
    void take_on(const Choices& choices);

private:
    void on_profile() override { stale_ = true; }

    [[nodiscard]] Seat& seat() { return seats_[player_.index()]; }
    [[nodiscard]] const Seat& seat() const { return seats_[player_.index()]; }
    [[nodiscard]] std::vector<std::string> stack(tiller::Player player) const;
    void offer_own_keys();
    [[nodiscard]] val held_controls() const;
    [[nodiscard]] val pad_names() const;

    tiller::Input input_;
    tiller::Web platform_{input_, "#stage"};
    val store_;
    std::deque<Seat> seats_;
    tiller::Player player_{};
    std::optional<tiller::ui::HelpOverlay> help_;
    tiller::ui::CanvasPainter painter_{"#stage"};
    tiller::ui::DrawList drawing_{painter_};
    std::optional<tiller::DeviceHandle> made_up_pad_;
    std::vector<tiller::Touch> made_up_touches_;
    bool stale_ = true;
};

}  // namespace playground
