#pragma once

#include <cstdint>
#include <deque>
#include <optional>

#include "tiller/player_controls.hpp"

namespace tiller::imgui::detail {

enum class Verb : std::uint8_t {
    none,
    up,
    down,
    left,
    right,
    choose,
    back,
    clear,
    reset,
    apply,
    previous_tab,
    next_tab
};

/// One thing that the player asks of a menu.
struct Command {
    Verb verb = Verb::none;
    int repeats = 0;  ///< How often it has come already because its control is held.
};

/// Turns keys, pads and joysticks into commands, for as long as it lives. These controls are fixed, so that no
/// binding can lock a player out of the screen.
class Navigator final : public Observer {
public:
    explicit Navigator(PlayerControls& controls);
    ~Navigator() override;

    /// The oldest command that is waiting.
    [[nodiscard]] Command take();
    /// Forgets what is waiting, and stops what is repeating.
    void flush();
    /// Off while the stick is being tried out or measured.
    void use_stick(bool on);
    /// While keys type text, only Enter, which is then `apply`, and Escape are commands.
    void set_typing(bool on) { typing_ = on; }

    /// The control that gives a verb on the device in use.
    [[nodiscard]] Prompt prompt(Verb verb) const;

    void on_event(const Event& event) override;
    void on_change(Time time, const Change& change) override;
    void on_frame(Time now) override;

private:
    struct Repeat {
        Command command;
        Control control;
        Time due;
    };

    [[nodiscard]] Verb verb_of(const Device& device, Control control) const;
    void follow_stick(const Event& event);
    void set(Control control, Verb verb, Time time);

    PlayerControls& controls_;
    std::deque<Command> waiting_;
    std::optional<Repeat> repeat_;
    DeviceHandle stick_owner_ = DeviceHandle::none;
    Verb stick_verb_ = Verb::none;
    bool use_stick_ = true;
    bool typing_ = false;
};

}  // namespace tiller::imgui::detail
