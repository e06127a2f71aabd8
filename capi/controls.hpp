#pragma once

#include <utility>

#include "input.hpp"
#include "tiller/player_controls.hpp"

namespace tiller::detail::capi {

struct ControlsObject : PartOfInput {
    static constexpr Kind kind{"TillerControls"};

    ControlsObject(InputObject& of, SettingsStore store, Player player)
        : PartOfInput(of), controls(input, std::move(store), player) {}

    PlayerControls controls;
};

struct ControlsCall : CallOn<ControlsObject> {
    ControlsCall(const char* function, TillerControls controls) : CallOn(function, controls.id) {}

    /// Fails if there are any, with the first in the player's words.
    bool outcome(const Errors& errors, TillerErrorCode code = TILLER_ERROR_REFUSED) {
        return errors.empty() ? ok() : report(code, errors, object()->controls.dictionary().text(errors.front()));
    }

    /// Each of its names must be known.
    [[nodiscard]] Slot slot(const TillerSlot* given);
    /// A kind of device that a slot may have.
    void check_device(std::string_view device);
};

inline constexpr TillerPrompt no_prompt{"", "", "", nullptr, 0};

[[nodiscard]] TillerPrompt keep_prompt(InputObject& input, const Prompt& prompt);

}  // namespace tiller::detail::capi
