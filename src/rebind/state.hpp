#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "input/input_access.hpp"
#include "rebind/capture.hpp"
#include "rebind/editor.hpp"
#include "rebind/prompter.hpp"
#include "rebind/tuning.hpp"
#include "tiller/limits.hpp"
#include "tiller/player_controls.hpp"

namespace tiller {

struct PlayerControls::State final : detail::Interruption {
    /// What `cancel` gives back to a pad.
    struct ReplacedCalibration {
        SavedCalibration saved{};
        DeviceHandle device = DeviceHandle::none;
        Calibration in_force{};
    };

    /// One player's settings, which all of their `PlayerControls` show and change.
    struct Shared {
        explicit Shared(const Profile& game) : profile(game), layers(profile, {}), tuned(layers.bound) {}

        detail::BindingTable profile;  // The game's.
        Settings settings;
        Settings applied;
        detail::Layers layers;
        detail::TunedProfile tuned;
        Errors report;
        std::vector<ReplacedCalibration> replaced_calibrations;  // Since the last `apply`, oldest first.
        std::vector<State*> views;
        bool was_used = false;
    };

    /// Lives as long as the `Input`.
    struct Everyone {
        std::array<std::unique_ptr<Shared>, limits::players> players;
        std::vector<SavedCalibration> calibrations;  // For each pad, the latest that any player's store holds.
    };

    State(Input& played, SettingsStore kept_in, Player whose);
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State();

    /// Puts settings in force, or changes nothing.
    Errors use(Settings next);
    Errors use(const Result<detail::Edit>& edit);
    /// The same for a new version of the game's profile, which must be valid.
    Errors use_profile(const Profile& game);
    Errors use(const detail::BindingTable& game, Settings next);

    void load();
    Errors save();
    /// Its own or, if that cannot save, that of another `PlayerControls` of the player.
    [[nodiscard]] const SettingsStore& store_for_saving() const;

    /// A pad's calibration goes into the settings of the player who holds it, and of anyone if nobody does.
    [[nodiscard]] bool saves_calibration_of(const SavedCalibration& pad) const;
    /// Visits, perhaps twice, each such pad for which the `Input` has another calibration than the stores.
    template <class Visit>
    void for_each_unsaved_calibration(Visit visit) const;
    /// Brings the settings' calibrations up to date for a save.
    void collect_calibrations();
    /// The store holds the applied calibrations: puts in force those that are the latest of their pad.
    void note_stored_calibrations();

    /// The slot with its context and device filled in. `control` is what is going into it, if anything is.
    [[nodiscard]] Result<Slot> complete(Slot slot, std::string_view control = {}) const;

    [[nodiscard]] const detail::ControlNames& names() const { return profile.names(); }
    [[nodiscard]] std::string_view device_in_use() const;
    [[nodiscard]] const Device* pad() const;
    [[nodiscard]] Glyphs glyphs() const;
    [[nodiscard]] std::string_view prompt_device() const;
    [[nodiscard]] detail::Hardware hardware() const;
    [[nodiscard]] detail::Editor editor() const { return {layers, prompter(), measured}; }
    [[nodiscard]] detail::Prompter prompter() const { return {layers.bound, dictionary, hardware()}; }
    /// Drops the cached prompts if what they depend on has changed.
    void refresh_prompts();
    [[nodiscard]] Prompt prompt_for_action(std::string_view action, Side side) const;
    [[nodiscard]] Prompt prompt_for_control(std::string_view control) const;
    /// For what stands between braces. Empty if it names nothing.
    [[nodiscard]] std::optional<Prompt> prompt_for_name(std::string_view name) const;
    [[nodiscard]] std::vector<Prompt> split_into_runs(std::string_view text) const;
    /// In the one spelling that Tiller writes, or as it is if it is not valid.
    [[nodiscard]] std::string respell(std::string_view control) const;

    void note_problems();

    [[nodiscard]] std::optional<Conflict> find_conflict(const Slot& slot, std::string_view control) const;
    Errors bind(const Slot& slot, std::string_view control, Resolution resolution);
    /// Ends a capture that is done, and binds what it took.
    void after_frame() override;
    void cancel_capture();

    Input& input;
    SettingsStore store;
    Player player;
    Dictionary dictionary;

    Everyone& everyone;
    Shared& shared;
    const detail::BindingTable& profile = shared.profile;
    const Settings& settings = shared.settings;
    const detail::Layers& layers = shared.layers;

    Errors store_problems;
    Errors profile_problems;
    Errors problems;  // Both.

    std::unique_ptr<detail::Capture> capture;
    Slot captured_slot;
    std::optional<Conflict> conflict;
    std::optional<Error> refusal;
    detail::MeasuredAxis measured;  // By the latest capture, for whichever call binds it.
    Glyphs pinned_glyphs = Glyphs::automatic;

    /// The prompts that have been asked for, and what they depend on besides the bindings and the dictionary.
    struct PromptCache {
        std::vector<std::optional<Prompt>> by_action{};
        std::map<std::string, std::vector<Prompt>, std::less<>> by_text{};
        Time asked{};  // The frame of the latest `prompt_runs`.
        std::string device{};
        PadFamily family = PadFamily::generic;
        std::optional<Control> confirm{};
        std::optional<Control> cancel{};
        KeyboardLayout layout{};
        std::vector<ContextId> contexts{};
    } prompts;
};

}  // namespace tiller
