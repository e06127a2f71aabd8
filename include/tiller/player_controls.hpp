#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tiller/dictionary.hpp"
#include "tiller/input.hpp"
#include "tiller/prompt.hpp"
#include "tiller/settings.hpp"
#include "tiller/slot.hpp"

namespace tiller {

/// One player's side of the controls: their bindings, presets and tuning, and the prompts that follow from them.
/// It has no UI. A change acts at once, so that it can be tried; `apply` saves it and `cancel` takes it back.
/// A call that returns errors has changed nothing. Only `capturing`, `conflict`, `changed` and an action's `prompt` are
/// meant for every frame of play: the others allocate.
class PlayerControls {
public:
    /// Lays the stored settings over the profile that the game gave `input`. If they cannot be loaded, the defaults
    /// stay and `problems` says why. With no store it goes on from the player's earlier `PlayerControls`, if any.
    /// Several for one player may be alive at once, and share their settings. `input` must outlive this.
    explicit PlayerControls(Input& input, SettingsStore store = {}, Player player = {});
    PlayerControls(const PlayerControls&) = delete;
    PlayerControls& operator=(const PlayerControls&) = delete;
    ~PlayerControls();

    [[nodiscard]] Input& input() const;
    [[nodiscard]] Player player() const;
    /// The player's pad in use, else their first, else null. Prompts for pad controls take its family.
    [[nodiscard]] const Device* pad() const;

    // Keeping changes. From now on, change the profile only through `reload`.

    [[nodiscard]] const Settings& settings() const;
    /// Calibrations and disabled devices that it leaves out stay.
    [[nodiscard]] Errors set_settings(Settings settings);

    /// Whether anything changed since the last `apply`, also through `Input::calibrate` on this player's pad or,
    /// for player 1, through `Input::enable` on a device.
    [[nodiscard]] bool changed() const;
    /// Loads the store again, lays this player's changes over what it holds, and saves and uses the result.
    /// If saving fails, the changes stay in force, and `changed` stays true.
    Errors apply();
    /// Goes back to what was last applied or loaded.
    void cancel();

    /// Takes a new version of the game's profile, as in `reload(load_profile(path))`, and keeps the player's changes.
    Errors reload(const Result<Profile>& profile);

    /// Why the latest load, `apply` or `reload` failed; empty once one has succeeded.
    [[nodiscard]] const Errors& problems() const;
    /// The settings that are wrong or have no effect, and the defaults that gave way to them.
    [[nodiscard]] const Errors& report() const;

    // Bindings.

    /// The rows of a menu for one kind of device: the first slot of each side of each action, context by context and
    /// group by group. Hidden actions have none, and nor has a context that binds nothing of that kind.
    [[nodiscard]] std::vector<Slot> slots(std::string_view device) const;
    /// Whether the slot's action or its context is so marked.
    [[nodiscard]] bool hidden(const Slot& slot) const;
    [[nodiscard]] bool locked(const Slot& slot) const;
    /// The controls and chords on the slot's side, in the order of `Slot::index`.
    [[nodiscard]] std::vector<std::string> bound(const Slot& slot) const;
    /// Whether they differ from the game's.
    [[nodiscard]] bool customised(const Slot& slot) const;
    /// Whether a control or chord can drive that slot: a key cannot be a whole `vector`, nor the wheel a hold.
    [[nodiscard]] bool fits(const Slot& slot, std::string_view control) const;

    /// What `bind` would run into. The contexts that start together count as one.
    [[nodiscard]] std::optional<Conflict> find_conflict(const Slot& slot, std::string_view control) const;
    /// Puts a control or chord in a slot, which keeps its scale, curve and other options.
    [[nodiscard]] Errors bind(const Slot& slot, std::string_view control, Resolution resolution = Resolution::replace);
    /// Refuses to take an essential action's last control on a device.
    [[nodiscard]] Errors unbind(const Slot& slot);
    /// Gives the action the game's bindings on the slot's device, and takes those controls back from other actions.
    void reset(const Slot& slot);
    /// Drops the changes to the bindings, and all tuning and pad options. Other presets and calibrations stay.
    void reset_all();

    // Capture: "press a control for Jump".

    /// Mutes this player and waits for a fresh, deliberate press, chord or movement, which it binds as that
    /// frame ends. Escape gives up, and so does the cancel button of a pad or a mouse that is not being listened to.
    void capture(const Slot& slot, Time timeout = std::chrono::seconds{5});
    /// The slot that is being captured, or null.
    [[nodiscard]] const Slot* capturing() const;
    [[nodiscard]] Time time_left() const;
    /// What to ask of the player now: `Press a button for`, to be followed by the slot's label. Empty without a
    /// capture.
    [[nodiscard]] std::string capture_hint() const;
    /// The joystick axis that is being measured, or null. Valid until the next frame.
    [[nodiscard]] const AxisSweep* sweep() const;
    /// Why the capture turned down the latest press, or null. It goes on listening, and this outlasts its time.
    [[nodiscard]] const Error* refusal() const;
    /// What the latest capture ran into, or null. It waits for `resolve` or `cancel_capture`.
    [[nodiscard]] const Conflict* conflict() const;
    /// Ends the conflict. With a resolution that is not among its `choices`, nothing is bound.
    Errors resolve(Resolution resolution);
    void cancel_capture();

    // Presets. Changes go into the player's own preset while one is in use, and otherwise lie on top of the game's.

    /// The empty name, for the profile's own bindings; then the game's presets; then the player's.
    [[nodiscard]] std::vector<std::string> presets() const;
    [[nodiscard]] bool owns_preset(std::string_view name) const;
    [[nodiscard]] Errors use_preset(std::string_view name);
    /// Makes the bindings now in force the player's own preset, and uses it. Any text that is not taken will do.
    [[nodiscard]] Errors copy_preset(std::string_view name);
    [[nodiscard]] Errors rename_preset(std::string_view name, std::string_view new_name);
    [[nodiscard]] Errors delete_preset(std::string_view name);

    // Tuning.

    /// Each action on each kind of device that has something to tune. Just the fields that suit it are set.
    /// Hidden and locked actions have none, and a menu's buttons neither `toggle` nor `turbo`.
    [[nodiscard]] std::vector<Tuning> tunings() const;
    /// Replaces the tuning of that action on that device. Only what differs from the profile is kept. Switching on
    /// `toggle` or `turbo` switches the other off.
    [[nodiscard]] Errors tune(const Tuning& tuning);
    /// As `Input::calibrate`, but `cancel` takes it back.
    void calibrate(DeviceHandle device, const Calibration& calibration);

    // Words.

    /// The action's first binding on the device in use, preferring the active contexts. Valid until the next frame or
    /// change. It allocates only when the answer has changed.
    [[nodiscard]] const Prompt& prompt(ActionId action) const;
    [[nodiscard]] Prompt prompt(const Slot& slot) const;
    /// For a control or chord by name, such as `pad.confirm`.
    [[nodiscard]] Prompt prompt_for_control(std::string_view control) const;
    /// Cuts `Press {jump} to climb`, or the dictionary's text of that key, into runs. One without glyphs is plain text.
    /// Braces take an action, a side (`move.up`) or a control (`pad.confirm`). Valid and cheap as an action's prompt
    /// is.
    [[nodiscard]] const std::vector<Prompt>& prompt_runs(std::string_view text) const;
    /// Each control or chord that drives the action in that context, on that kind of device.
    [[nodiscard]] std::vector<Use> uses(std::string_view context, std::string_view action,
                                        std::string_view device) const;
    /// `Jump`, `Move left`.
    [[nodiscard]] std::string label(const Slot& slot) const;
    /// The heading that the slot stands under. Empty if its action has no group.
    [[nodiscard]] std::string group(const Slot& slot) const;

    /// The game's choice of whose buttons prompts show. The player's `PadOptions::glyphs` goes before it.
    void pin_glyphs(Glyphs glyphs);
    /// The kind of device and the family of pad that prompts show now.
    [[nodiscard]] std::string_view prompt_device() const;
    [[nodiscard]] PadFamily prompt_family() const;

    [[nodiscard]] const Dictionary& dictionary() const;
    void set_dictionary(Dictionary dictionary);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace tiller
