#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tiller/catalog.hpp"
#include "tiller/counters.hpp"
#include "tiller/input_options.hpp"
#include "tiller/light.hpp"
#include "tiller/observer.hpp"
#include "tiller/profile.hpp"
#include "tiller/reader.hpp"
#include "tiller/rumble.hpp"
#include "tiller/step.hpp"
#include "tiller/ui_capture.hpp"

namespace tiller {

/// Turns timed events from devices into steps of named actions. An `Input`, its readers and its adapter belong to
/// one thread. Only connecting a device, changing the profile or the layout, making a reader, and hundreds of calls
/// in one frame allocate.
class Input {
public:
    /// The profile must pass `check_profile`, as a loaded one does, and `check_registered`. Otherwise this stops the
    /// program with the errors.
    explicit Input(const Profile& profile, const InputOptions& options = {});
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;
    ~Input();

    // Handles. Resolve them once. A wrong name or type is a programmer's mistake: it aborts, with the nearest name.

    [[nodiscard]] Button button(std::string_view action) const;
    [[nodiscard]] Axis axis(std::string_view action) const;
    [[nodiscard]] Vector vector(std::string_view action) const;
    [[nodiscard]] Amount amount(std::string_view action) const;
    [[nodiscard]] Motion motion(std::string_view action) const;
    [[nodiscard]] Position position(std::string_view action) const;
    [[nodiscard]] ContextId context(std::string_view name) const;
    [[nodiscard]] Control control(std::string_view name) const;

    /// For names that come from data. The error gives the nearest name.
    [[nodiscard]] Result<ActionId> find_action(std::string_view name) const;
    /// The same for a typed handle, as in `find_action<Button>(name)`. An action of another type is an error.
    template <class Handle>
    [[nodiscard]] Result<Handle> find_action(std::string_view name) const {
        const Result<ActionId> found = find_action(name, Handle::type);
        if (!found) return found.errors();
        return Handle{found.value()};
    }
    [[nodiscard]] Result<ContextId> find_context(std::string_view name) const;

    // Feeding. An adapter does this for you. Push what happened, in order, and then end the frame.

    /// The `x` and the `y` of one stick that follow each other at the same time are one report.
    void push(const Event& event);
    void push(Time time, const Change& change);
    /// Gives a typed character to the observers that want text.
    void push_text(char32_t character);
    /// The answer of an observer that has a text field with the focus; failing that, of any that answers at all.
    [[nodiscard]] std::optional<TextInput> wants_text() const;

    /// Gives `DeviceHandle::none` beyond `limits::devices`. What the device reports at the same `time` is where its
    /// axes rest, which is how a pedal is told from a stick.
    DeviceHandle connect(Time time, const DeviceInfo& info);

    /// Ends a frame at `now`, and gives what happened since the last one. Time starts at 0.
    const Step& frame(Time now);

    // Reading.

    [[nodiscard]] const Step& last_frame() const;
    [[nodiscard]] Time now() const;

    /// A reader of `rate` steps a second (1 to 1,000,000) that starts now. After a stall it gives at most
    /// `catch_up` worth of steps, and skips the rest; `never` gives them all.
    [[nodiscard]] FixedSteps fixed_steps(int rate, Time catch_up = std::chrono::milliseconds{250});
    /// A reader that the game advances by hand. See `Reader::set_patience`.
    [[nodiscard]] ManualSteps manual_steps(Time patience = default_patience);

    /// "Why did that not fire?", for an action or for whatever a control is bound to, as of the latest frame.
    [[nodiscard]] std::vector<Explanation> explain(ActionId action, Player player = {}) const;
    [[nodiscard]] std::vector<Explanation> explain(Control control, Player player = {}) const;

    // Who gets a press. These apply at the end of the step or frame that is being read.

    /// Puts a context on top of the stack. One that is already there moves to the top.
    void push_context(ContextId context, Player player = every_player);
    /// Takes a context out of the stack, wherever it is.
    void pop_context(ContextId context, Player player = every_player);
    [[nodiscard]] bool has_context(ContextId context, Player player = {}) const;
    /// Bottom first.
    [[nodiscard]] std::span<const ContextId> contexts(Player player = {}) const;

    /// Sets the latch that `on = "toggle"` flips.
    void set_toggle(Button action, bool on, Player player = {});

    /// For aim assist and zoom: multiplies what one kind of device gives an action that is no button. It is 1 at first,
    /// and within 1,000,000 either way. It may change in every step. `DeviceKind::pad` leaves out the gyro.
    void set_scale(ActionId action, DeviceKind source, float factor, Player player = {});
    /// The same for the gyro: `source` is `pad::gyro`.
    void set_scale(ActionId action, Control source, float factor, Player player = {});

    /// Gives the keyboard, the mouse or the pads to a UI, as a context on top would. Call it every frame. The touch
    /// screen goes with the mouse.
    void capture_for_ui(bool keyboard, bool mouse, bool pad = false);
    [[nodiscard]] UiCapture ui_capture() const;

    /// Switches a whole kind of device off or on.
    void enable(DeviceKind kind, bool on);
    /// Switches one misbehaving device off or on, also for whenever it is plugged in again. While it is off it stays
    /// listed, has no seat, and reaches neither actions nor observers.
    void enable(DeviceHandle device, bool on);
    /// A text for each device that is switched off, to keep between runs. Valid until one is switched off or on.
    [[nodiscard]] std::span<const std::string> disabled_devices() const;
    void set_disabled_devices(std::span<const std::string> names);

    /// Only observers see a muted player's devices. A button or a stick that is held when that ends stays silent until
    /// it has been let go. A device that players share is muted while any of them is.
    void mute(bool on, Player player = every_player);
    /// Whether that call, a capture or a `ScopedMute` mutes the player.
    [[nodiscard]] bool muted(Player player = {}) const;

    /// Lets pads and joysticks act while the window has no focus.
    void allow_background(bool on);

    // Devices and players.

    /// Keyboard, mouse and touch screen first, then in the order of connecting. Valid until the next push or frame.
    [[nodiscard]] std::span<const Device> devices() const;
    /// Null if it is unknown, or was unplugged before the latest frame. Valid as `devices()` is.
    [[nodiscard]] const Device* device(DeviceHandle device) const;
    /// What happened to devices and seats during the latest frame, in order.
    [[nodiscard]] std::span<const Notice> notices() const;

    /// Where a button, axis, stick, pointer or sensor is, as the device last reported it.
    [[nodiscard]] Vec3 raw_level(DeviceHandle device, Control control) const;
    [[nodiscard]] std::span<const Contact> contacts() const;
    /// Whether an on-screen control, by its index in `Profile::touch`, would take a finger now, and so should be drawn.
    [[nodiscard]] bool touch_control_active(std::size_t index) const;
    [[nodiscard]] const KeyboardLayout& layout() const;
    [[nodiscard]] Vec2 window_size() const;
    [[nodiscard]] bool focused() const;
    /// Whether the pointer is hidden and held, so that the mouse only moves.
    [[nodiscard]] bool pointer_locked() const;

    [[nodiscard]] int player_count() const;
    /// Whether the seat is taken, also while its device is unplugged. With one player, always.
    [[nodiscard]] bool joined(Player player) const;
    /// Whether a press on a free device takes a seat. It does at first, unless the profile says `solo`. Allowing it
    /// ends solo play: player 1 keeps the device in use, and the rest are free.
    void allow_joining(bool on);
    /// Closes joining, frees the other seats, and lets every device drive player 1.
    void play_solo();
    /// Whether every device drives player 1. With one player, always.
    [[nodiscard]] bool solo() const;
    /// Gives a device to a player. With `shared` it also keeps its other players, as for two on one keyboard.
    void assign(DeviceHandle device, Player player, bool shared = false);
    /// Frees a seat and its devices.
    void leave(Player player);

    /// The device that the player last used on purpose; `DeviceHandle::keyboard` stands for the mouse too.
    /// `DeviceHandle::none` if the player has no device.
    [[nodiscard]] DeviceHandle device_in_use(Player player = {}) const;

    /// Corrects a pad from now on, and whenever it is plugged in again. One with a number out of range is dropped.
    void calibrate(DeviceHandle device, const Calibration& calibration);
    /// Forgets the gyro's bias, so that the next still second sets it.
    void recalibrate_gyro(DeviceHandle device);
    [[nodiscard]] Calibration calibration(DeviceHandle device) const;
    /// Every calibration of sticks made or restored so far; a gyro's bias drifts, so it is measured anew. One goes to
    /// the pad with its serial number or, lacking that, to the pad with its id while no identical one is connected.
    [[nodiscard]] std::span<const SavedCalibration> saved_calibrations() const;
    void restore_calibrations(std::span<const SavedCalibration> saved);

    /// Whether an adapter should run this pad's gyro and accelerometer now: a context on its player's stack binds
    /// them, a capture or a `ScopedMute` watches the player, or the gyro's bias is still to be measured.
    [[nodiscard]] bool needs_sensors(DeviceHandle device) const;
    /// For a game that reads sensors through `raw_level` or an observer, and not through a binding. Off at first.
    void keep_sensors_on(bool on);

    /// The colour of the lights on a player's pads. Empty, as at first, leaves it to the platform.
    void set_light(std::optional<Color> color, Player player = {});
    /// What an adapter writes to its pads after each frame: the lights and player numbers that changed.
    [[nodiscard]] std::span<const LightCommand> light_commands() const;

    // Rumble. It reaches the pad in the player's hands, from the next frame on.

    void rumble(const Rumble& effect, Player player = {});
    void stop_rumble(Player player = every_player);
    /// 0..1, multiplying every effect; 1 at first.
    void set_rumble_strength(float strength, Player player = every_player);
    /// What an adapter writes to its pads after each frame.
    [[nodiscard]] std::span<const MotorCommand> motor_commands() const;

    // The profile.

    /// The profile in force for a player. Valid until the next `use_profile`.
    [[nodiscard]] const Profile& profile(Player player = {}) const;
    [[nodiscard]] const ControlCatalog& catalog() const;
    /// What it was made with.
    [[nodiscard]] const InputOptions& options() const;

    /// Swaps the bindings while the game runs. Holds whose binding changed are cancelled, and the rest go on.
    /// Handles stay valid: they follow an action's `was` and a renamed `start` context, and one that is otherwise gone
    /// stays, without bindings. The number of players, the declared controls and an action's type cannot change. On
    /// errors the old profile stays in force.
    [[nodiscard]] Errors use_profile(const Profile& profile, Player player = every_player);

    // Watching.

    /// Remove the observer before it is destroyed.
    void add_observer(Observer& observer);
    void remove_observer(Observer& observer);

    [[nodiscard]] const Counters& counters() const;

private:
    friend struct detail::InputAccess;

    [[nodiscard]] Result<ActionId> find_action(std::string_view name, ActionType wanted) const;

    std::shared_ptr<detail::Core> core_;
};

/// Mutes a player, or all, for as long as it lives, whatever is said to `Input::mute` meanwhile: for a screen of the
/// game's that reads devices as an observer. The `Input` must outlive it.
class ScopedMute {
public:
    explicit ScopedMute(Input& input, Player player = every_player);
    ScopedMute(const ScopedMute&) = delete;
    ScopedMute& operator=(const ScopedMute&) = delete;
    ~ScopedMute();

private:
    Input& input_;
    Player player_;
};

}  // namespace tiller
