#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "input/input_access.hpp"
#include "rebind/capture.hpp"
#include "rebind/editor.hpp"
#include "rebind/prompter.hpp"
#include "tiller/player_controls.hpp"

namespace tiller {

struct PlayerControls::State final : detail::Interruption {
    State(Input& played, SettingsStore kept_in, Player whose);

    /// Puts settings in force, or changes nothing.
    Errors use(Settings next);
    Errors use(const Result<detail::Edit>& edit);
    Errors use(const detail::BindingTable& next_profile, Settings next);

    /// The slot with its context and device filled in. `control` is what is going into it, if anything is.
    [[nodiscard]] Result<Slot> complete(Slot slot, std::string_view control = {}) const;

    [[nodiscard]] const detail::ControlNames& names() const { return profile.names(); }
    [[nodiscard]] std::string_view device_in_use() const;
    [[nodiscard]] const Device* pad() const;
    [[nodiscard]] Glyphs glyphs() const;
    [[nodiscard]] std::string_view prompt_device() const;
    [[nodiscard]] detail::Hardware hardware() const;
    [[nodiscard]] detail::Editor editor() const { return {layers, prompter()}; }
    [[nodiscard]] detail::Prompter prompter() const { return {layers.bound, dictionary, hardware()}; }
    /// Drops the cached prompts if what they depend on has changed.
    void refresh_prompts();
    [[nodiscard]] Prompt prompt_for_action(std::string_view action, Side side) const;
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

    detail::BindingTable profile;  // The game's.
    Settings settings;
    Settings applied;
    detail::Layers layers;
    std::vector<std::pair<DeviceHandle, Calibration>> replaced_calibrations;  // Since the last `apply`, oldest first.

    Errors store_problems;
    Errors profile_problems;
    Errors problems;  // Both.

    std::unique_ptr<detail::Capture> capture;
    Slot captured_slot;
    std::optional<Conflict> conflict;
    std::optional<Error> refusal;
    Glyphs pinned_glyphs = Glyphs::automatic;

    /// The prompts that have been asked for, and what they depend on besides the bindings and the dictionary.
    struct PromptCache {
        std::vector<std::optional<Prompt>> by_action{};
        std::map<std::string, std::vector<Prompt>, std::less<>> by_text{};
        Time asked{};  // The frame of the latest `prompt_runs`.
        std::string device{};
        PadFamily family = PadFamily::generic;
        std::optional<Control> confirm{};
        KeyboardLayout layout{};
        std::vector<ContextId> contexts{};
    } prompts;
};

}  // namespace tiller
