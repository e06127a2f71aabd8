// Settings in force and at rest. The rest of `PlayerControls` is in rebinding.cpp, presets.cpp and prompts.cpp.

#include <algorithm>

#include "rebind/state.hpp"
#include "rebind/tuning.hpp"
#include "tiller/fields.hpp"
#include "tiller/settings_fields.hpp"

namespace tiller {
namespace {

std::vector<SavedCalibration> calibrations_worth_keeping(const Input& input) {
    std::vector<SavedCalibration> kept{input.saved_calibrations().begin(), input.saved_calibrations().end()};
    std::erase_if(kept, [](const SavedCalibration& saved) { return saved.calibration == Calibration{}; });
    return kept;
}

auto same_target_as(const Tuning& tuning) {
    return [&tuning](const Tuning& other) { return other.action == tuning.action && other.device == tuning.device; };
}

}  // namespace

PlayerControls::State::State(Input& played, SettingsStore kept_in, Player whose)
    : input(played), store(std::move(kept_in)), player(whose), profile(input.profile(player)), layers(profile, {}) {}

Errors PlayerControls::State::use(const detail::BindingTable& next_profile, Settings next) {
    next = detail::follow_renames(next_profile, std::move(next));
    if (Errors errors = validate(next); !errors.empty()) return errors;
    detail::Layers next_layers{next_profile, next};
    if (next_layers.tuned != layers.tuned) {
        if (Errors errors = input.use_profile(next_layers.tuned, player); !errors.empty()) return errors;
    }
    if (next.pad.rumble != settings.pad.rumble) input.set_rumble_strength(next.pad.rumble, player);
    layers = std::move(next_layers);
    settings = std::move(next);
    prompts = {};
    conflict.reset();
    return {};
}

Errors PlayerControls::State::use(Settings next) {
    return use(profile, std::move(next));
}

Errors PlayerControls::State::use(const Result<detail::Edit>& edit) {
    return edit ? use(detail::with_edit(profile, settings, edit.value())) : edit.errors();
}

void PlayerControls::State::note_problems() {
    problems = store_problems;
    problems.insert(problems.end(), profile_problems.begin(), profile_problems.end());
}

PlayerControls::PlayerControls(Input& input, SettingsStore store, Player player)
    : state_(std::make_unique<State>(input, std::move(store), player)) {
    if (!state_->store.load) return;
    const Result<Settings> loaded = state_->store.load();
    state_->store_problems = loaded ? set_settings(loaded.value()) : loaded.errors();
    state_->note_problems();
    state_->applied = state_->settings;
}

PlayerControls::~PlayerControls() {
    cancel_capture();
}

Input& PlayerControls::input() const {
    return state_->input;
}

Player PlayerControls::player() const {
    return state_->player;
}

const Settings& PlayerControls::settings() const {
    return state_->settings;
}

Errors PlayerControls::set_settings(Settings settings) {
    const bool recalibrate = settings.calibrations != state_->settings.calibrations;
    Errors errors = state_->use(std::move(settings));
    if (errors.empty() && recalibrate) state_->input.restore_calibrations(state_->settings.calibrations);
    return errors;
}

bool PlayerControls::changed() const {
    return state_->settings != state_->applied;
}

Errors PlayerControls::apply() {
    State& state = *state_;
    state.settings.calibrations = calibrations_worth_keeping(state.input);
    state.store_problems = state.store.save ? state.store.save(state.settings) : Errors{};
    state.note_problems();
    if (state.store_problems.empty()) {
        state.applied = state.settings;
        state.replaced_calibrations.clear();
    }
    return state.store_problems;
}

void PlayerControls::cancel() {
    cancel_capture();
    for (auto& replaced = state_->replaced_calibrations; !replaced.empty(); replaced.pop_back()) {
        if (input().device(replaced.back().first) != nullptr)
            input().calibrate(replaced.back().first, replaced.back().second);
    }
    static_cast<void>(set_settings(state_->applied));  // They were in force before.
}

Errors PlayerControls::reload(const Result<Profile>& profile) {
    State& state = *state_;
    Errors errors = profile ? check_profile(profile.value()) : profile.errors();
    if (errors.empty()) {
        cancel_capture();
        detail::BindingTable next{profile.value()};
        errors = state.use(next, state.settings);
        if (errors.empty()) {
            state.profile = std::move(next);
            state.applied = detail::follow_renames(state.profile, state.applied);
        }
    }
    state.profile_problems = errors;
    state.note_problems();
    return errors;
}

const Errors& PlayerControls::problems() const {
    return state_->problems;
}

const Errors& PlayerControls::report() const {
    return state_->layers.report;
}

std::vector<Tuning> PlayerControls::tunings() const {
    const detail::BindingTable& table = state_->layers.bound;
    std::vector<Tuning> all;
    for (const std::string& device : table.names().devices()) {
        for (const Action& action : table.profile().actions) {
            const Tuning defaults = detail::default_tuning(table, action, device);
            if (detail::is_empty(defaults)) continue;
            const auto own = std::ranges::find_if(settings().tuning, same_target_as(defaults));
            all.push_back(own == settings().tuning.end() ? defaults : detail::overlaid(defaults, *own));
        }
    }
    return all;
}

Errors PlayerControls::tune(const Tuning& tuning) {
    const Result<Slot> slot = state_->complete({.action = tuning.action, .device = tuning.device});
    if (!slot) return slot.errors();
    const detail::BindingTable& table = state_->layers.bound;
    Tuning own = detail::differences(tuning, detail::default_tuning(table, *table.action(tuning.action), slot->device));
    own.device = slot->device;

    Settings next = settings();
    const auto old = std::ranges::find_if(next.tuning, same_target_as(own));
    (old == next.tuning.end() ? next.tuning.emplace_back() : *old) = own;
    std::erase_if(next.tuning, detail::is_empty);
    return state_->use(std::move(next));
}

void PlayerControls::calibrate(DeviceHandle device, const Calibration& calibration) {
    state_->replaced_calibrations.emplace_back(device, input().calibration(device));
    input().calibrate(device, calibration);
    state_->settings.calibrations = calibrations_worth_keeping(input());
}

}  // namespace tiller
