// A player's settings, presets, tuning and prompts. Their bindings are in rebinding.cpp.

#include "controls.hpp"

#include <optional>
#include <string>
#include <vector>

#include "tiller/dictionary_file.hpp"
#include "tiller/fields.hpp"
#include "tiller/settings_fields.hpp"
#include "tiller/settings_file.hpp"

using namespace tiller;
using namespace tiller::detail::capi;

namespace {

SettingsStore store_of(const TillerControlsDef& def) {
    if (def.path != nullptr) return settings_file(def.path);
    SettingsStore store;
    if (def.load != nullptr) {
        store.load = [def]() -> Result<Settings> {
            const InCallback callback;
            const char* text = def.load(def.user);
            return text != nullptr ? parse_settings(text) : Settings{};
        };
    }
    if (def.save != nullptr) {
        store.save = [def](const Settings& settings) {
            const InCallback callback;
            if (def.save(to_toml(settings).c_str(), def.user)) return Errors{};
            return Errors{Error{"the game's `save` failed"}};
        };
    }
    return store;
}

/// Calls `visit` with the field and the value of each number and switch that `tuning` has.
template <class Visit>
void for_each_option(Tuning& tuning, Visit visit) {
    const MutableValue record{tuning};
    for (std::size_t index = 0; index < record.size(); ++index) {
        const MutableValue option = record[index];
        if (option.kind() == TypeKind::optional && option.size() != 0) visit(record.type().fields[index], option[0]);
    }
}

}  // namespace

TillerPrompt tiller::detail::capi::keep_prompt(InputObject& input, const Prompt& prompt) {
    struct GlyphList {
        const TillerGlyph* items;
        int count;
    };
    const auto glyphs = input.keep_list<GlyphList>(prompt.glyphs, [&](const Glyph& glyph) {
        return TillerGlyph{input.keep(glyph.id), input.keep(glyph.text), input.keep(glyph.joiner)};
    });
    return {input.keep(prompt.text), input.keep(prompt.on.name), input.keep(prompt.how), glyphs.items, glyphs.count};
}

TillerControls tiller_controls_create(TillerInput input, const TillerControlsDef* def) {
    CallOn<InputObject> call{__func__, input.id};
    const TillerControlsDef given = or_defaults(def);
    const Player player = one_player(call, call.object(), given.player != 0 ? given.player : 1);
    const bool has_callbacks = given.load != nullptr || given.save != nullptr;
    if (!call.require(given.path == nullptr || !has_callbacks, "give a `path` or callbacks, and not both")) return {};
    return {call.create<ControlsObject>(call.object(), *call.object(), store_of(given), player)};
}

void tiller_controls_destroy(TillerControls controls) {
    Call{__func__}.destroy(controls.id, ControlsObject::kind);
}

bool tiller_controls_changed(TillerControls controls) {
    const ControlsCall call{__func__, controls};
    return call.ok() && call->controls.changed();
}

bool tiller_controls_apply(TillerControls controls) {
    ControlsCall call{__func__, controls};
    return call.ok() && call.outcome(call->controls.apply(), TILLER_ERROR_DATA);
}

bool tiller_controls_cancel(TillerControls controls) {
    const ControlsCall call{__func__, controls};
    if (call.ok()) call->controls.cancel();
    return call.ok();
}

bool tiller_controls_reload(TillerControls controls, const char* path, const char* text) {
    ControlsCall call{__func__, controls};
    return call.require(path != nullptr || text != nullptr, "give the profile as `path` or as `text`") &&
           call.outcome(call->controls.reload(read_profile(path, text)), TILLER_ERROR_DATA);
}

const char* tiller_controls_problems(TillerControls controls) {
    const ControlsCall call{__func__, controls};
    return call.ok() ? call->whole.keep(to_string(call->controls.problems())) : "";
}

const char* tiller_controls_settings(TillerControls controls) {
    const ControlsCall call{__func__, controls};
    return call.ok() ? call->whole.keep(to_toml(call->controls.settings())) : "";
}

bool tiller_controls_set_settings(TillerControls controls, const char* text) {
    ControlsCall call{__func__, controls};
    if (!call.given(text, "text")) return false;
    const Result<Settings> settings = parse_settings(text);
    return call.outcome(settings ? call->controls.set_settings(settings.value()) : settings.errors(),
                        TILLER_ERROR_DATA);
}

TillerPrompt tiller_controls_prompt(TillerControls controls, TillerAction action) {
    ControlsCall call{__func__, controls};
    const ActionId which = action_of(call, call.ok() ? &call->whole : nullptr, action);
    return call.ok() ? keep_prompt(call->whole, call->controls.prompt(which)) : no_prompt;
}

TillerPrompts tiller_controls_prompt_runs(TillerControls controls, const char* text) {
    ControlsCall call{__func__, controls};
    if (!call.given(text, "text")) return {};
    return call->whole.keep_list<TillerPrompts>(call->controls.prompt_runs(text),
                                                [&](const Prompt& run) { return keep_prompt(call->whole, run); });
}

bool tiller_controls_load_dictionary(TillerControls controls, const char* path, const char* text) {
    ControlsCall call{__func__, controls};
    if (!call.require(path != nullptr || text != nullptr, "give the dictionary as `path` or as `text`")) return false;
    Result<Dictionary> words =
        text != nullptr ? parse_dictionary(text, path != nullptr ? path : "dictionary") : load_dictionary(path);
    if (call.report(TILLER_ERROR_DATA, words.errors())) call->controls.set_dictionary(std::move(words).value());
    return call.ok();
}

TillerPresets tiller_controls_presets(TillerControls controls) {
    const ControlsCall call{__func__, controls};
    if (!call.ok()) return {};
    const PlayerControls& own = call->controls;
    return call->whole.keep_list<TillerPresets>(own.presets(), [&](const std::string& name) {
        return TillerPreset{call->whole.keep(name), own.owns_preset(name), name == own.settings().preset};
    });
}

bool tiller_controls_use_preset(TillerControls controls, const char* name) {
    ControlsCall call{__func__, controls};
    return call.given(name, "name") && call.outcome(call->controls.use_preset(name), TILLER_ERROR_NAME);
}

bool tiller_controls_copy_preset(TillerControls controls, const char* name) {
    ControlsCall call{__func__, controls};
    return call.given(name, "name") && call.outcome(call->controls.copy_preset(name));
}

bool tiller_controls_rename_preset(TillerControls controls, const char* name, const char* new_name) {
    ControlsCall call{__func__, controls};
    return call.given(name, "name") && call.given(new_name, "new_name") &&
           call.outcome(call->controls.rename_preset(name, new_name));
}

bool tiller_controls_delete_preset(TillerControls controls, const char* name) {
    ControlsCall call{__func__, controls};
    return call.given(name, "name") && call.outcome(call->controls.delete_preset(name));
}

TillerTunings tiller_controls_tunings(TillerControls controls) {
    const ControlsCall call{__func__, controls};
    if (!call.ok()) return {};
    InputObject& input = call->whole;
    std::vector<TillerTuning> all;
    for (Tuning& tuning : call->controls.tunings()) {
        for_each_option(tuning, [&](const Field& field, const Value& value) {
            const bool is_switch = value.kind() == TypeKind::flag;
            all.push_back({input.keep(tuning.action), input.keep(tuning.device), input.keep(field.name),
                           static_cast<float>(value.number()), is_switch ? 0 : static_cast<float>(field.options.min),
                           is_switch ? 1 : static_cast<float>(field.options.max), is_switch});
        });
    }
    return input.keep_list<TillerTunings>(all, [](const TillerTuning& each) { return each; });
}

bool tiller_controls_tune(TillerControls controls, const char* action, const char* device, const char* option,
                          float value) {
    ControlsCall call{__func__, controls};
    const TillerSlot given{.action = action, .device = device};
    const Slot slot = call.slot(&given);
    call.given(device, "device");
    call.given(option, "option");
    if (!call.require(std::isfinite(value), "`value` must be finite")) return false;

    std::string offered;
    for (Tuning& tuning : call->controls.tunings()) {
        if (tuning.action != slot.action || tuning.device != slot.device) continue;
        bool found = false;
        for_each_option(tuning, [&](const Field& field, const MutableValue& each) {
            offered.append(offered.empty() ? "; it has " : ", ").append(field.name);
            if (field.name != option) return;
            each.set_number(value);
            found = true;
        });
        if (found) return call.outcome(call->controls.tune(tuning));
    }
    return call.fail(TILLER_ERROR_NAME,
                     "'" + slot.action + "' has no '" + option + "' to tune on '" + slot.device + "'" + offered);
}

float tiller_controls_rumble_strength(TillerControls controls) {
    const ControlsCall call{__func__, controls};
    return call.ok() ? call->controls.settings().pad.rumble : 0;
}

bool tiller_controls_set_rumble_strength(TillerControls controls, float strength) {
    ControlsCall call{__func__, controls};
    if (!call.require(within(strength, 0, 1), "`strength` is 0 to 1")) return false;
    Settings settings = call->controls.settings();
    settings.pad.rumble = strength;
    return call.outcome(call->controls.set_settings(std::move(settings)));
}

TillerConfirm tiller_controls_confirm(TillerControls controls) {
    static_assert(same_number(TILLER_CONFIRM_EAST - 1, ConfirmButton::east));
    const ControlsCall call{__func__, controls};
    const std::optional<ConfirmButton> confirm = call.ok() ? call->controls.settings().pad.confirm : std::nullopt;
    return confirm ? static_cast<TillerConfirm>(static_cast<int>(*confirm) + 1) : TILLER_CONFIRM_AS_PROFILE;
}

bool tiller_controls_set_confirm(TillerControls controls, TillerConfirm confirm) {
    ControlsCall call{__func__, controls};
    const int number = choice(call, confirm, TILLER_CONFIRM_EAST);
    if (!call.ok()) return false;
    Settings settings = call->controls.settings();
    settings.pad.confirm = number != 0 ? std::optional{static_cast<ConfirmButton>(number - 1)} : std::nullopt;
    return call.outcome(call->controls.set_settings(std::move(settings)));
}
