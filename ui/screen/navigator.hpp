#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>

#include "pointer.hpp"
#include "tiller/player_controls.hpp"
#include "tiller/ui/rect.hpp"

namespace tiller::ui::detail {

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
    next_tab,
    previous_group,
    next_group,
    type,
};

/// One thing that the player asks of a menu.
struct Command {
    Verb verb = Verb::none;
    int repeats = 0;                           ///< How often it has come already because its control is held.
    std::string text{};                        ///< What `type` writes.
    DeviceHandle device = DeviceHandle::none;  ///< None for the pointer.
};

/// Turns one player's keys, pads and joysticks into commands, for as long as it lives. These controls are fixed, so
/// that no binding can lock a player out of the screen.
class Navigator final : public Observer {
public:
    explicit Navigator(PlayerControls& controls);
    ~Navigator() override;

    /// The oldest command that is waiting.
    [[nodiscard]] Command take();
    [[nodiscard]] PointerFrame take_pointer() { return pointer_.take(); }
    /// Forgets what is waiting, and stops what is repeating.
    void flush(bool pointer_too);
    /// A screen that is alone in the window also takes a keyboard that no player has.
    void set_alone(bool alone) { alone_ = alone; }
    /// Off while the stick is being tried out or measured.
    void use_stick(bool on);
    /// While keys type into a field, given in window coordinates, only Enter (as `apply`), Backspace (as `clear`) and
    /// Escape are commands.
    void set_typing(std::optional<Rect> field) { typing_ = field; }

    /// Whether the touch screen was used last.
    [[nodiscard]] bool by_finger() const { return by_finger_; }
    /// The control that gives a verb on the device in use.
    [[nodiscard]] Prompt prompt(Verb verb) const;

    void on_event(const Event& event) override;
    void on_change(Time time, const Change& change) override;
    void on_frame(Time now) override;
    void on_text(char32_t character) override;
    [[nodiscard]] std::optional<TextInput> wants_text() override;

private:
    struct Repeat {
        Command command;
        Control control;
        Time due;
    };

    [[nodiscard]] bool hears(const Device* device) const;
    [[nodiscard]] Verb verb_of(const Device& device, Control control) const;
    void follow_stick(const Event& event);
    void follow_trigger(const Event& event);
    void set(const Event& event, Verb verb);

    PlayerControls& controls_;
    std::deque<Command> waiting_;
    std::optional<Repeat> repeat_;
    DeviceHandle stick_owner_ = DeviceHandle::none;
    Verb stick_verb_ = Verb::none;
    PointerQueue pointer_;
    std::optional<Control> pulled_;  // The trigger that is.
    bool by_finger_;
    bool alone_ = true;
    bool use_stick_ = true;
    std::optional<Rect> typing_;
};

}  // namespace tiller::ui::detail
