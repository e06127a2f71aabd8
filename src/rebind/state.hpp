#pragma once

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
    [[nodiscard]] PadFamily pad_family() const;
    [[nodiscard]] detail::Hardware hardware() const;
    [[nodiscard]] detail::Editor editor() const { return {layers, hardware()}; }
    [[nodiscard]] detail::Prompter prompter() const { return {names(), dictionary, hardware()}; }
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

    /// The prompts that have been asked for, and what they depend on besides the bindings and the dictionary.
    struct PromptCache {
        std::vector<std::optional<Prompt>> by_action;
        DeviceHandle device = DeviceHandle::none;
        PadFamily family = PadFamily::generic;
        KeyboardLayout layout;
        std::vector<ContextId> contexts;
    } prompts;
};

}  // namespace tiller
