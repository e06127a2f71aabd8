// The settings in force. The rest of `PlayerControls` is in saving.cpp, rebinding.cpp, presets.cpp and prompts.cpp.

#include <algorithm>
#include <memory>
#include <utility>

#include "rebind/state.hpp"
#include "rebind/tuning.hpp"
#include "settings/wrong_values.hpp"
#include "tiller/fields.hpp"
#include "tiller/settings_fields.hpp"

namespace tiller {
namespace {

template <class Everyone>
Everyone& everyone_of(Input& input) {
    std::shared_ptr<void>& slot = detail::InputAccess::settings(input);
    if (!slot) slot = std::make_shared<Everyone>();
    return *static_cast<Everyone*>(slot.get());
}

template <class Shared, std::size_t Players>
Shared& shared_by(Player player, const Input& input, std::array<std::unique_ptr<Shared>, Players>& players) {
    const Profile& game = detail::InputAccess::game_profile(input, player);  // Stops if there is no such player.
    std::unique_ptr<Shared>& shared = players[player.index()];
    if (!shared) shared = std::make_unique<Shared>(game);
    return *shared;
}

}  // namespace

PlayerControls::State::State(Input& played, SettingsStore kept_in, Player whose)
    : input(played),
      store(std::move(kept_in)),
      player(whose),
      everyone(everyone_of<Everyone>(input)),
      shared(shared_by(player, input, everyone.players)) {
    shared.views.push_back(this);
}

PlayerControls::State::~State() {
    std::erase(shared.views, this);
}

Errors PlayerControls::State::use(const detail::BindingTable& game, Settings next) {
    next = detail::follow_renames(game, std::move(next));
    if (Errors errors = validate(next); !errors.empty()) return errors;
    detail::drop_replaced_wrong_values(next);
    const bool rebinds = &game != &profile || !detail::bind_alike(next, settings);
    detail::Layers next_layers = rebinds ? detail::Layers{game, next} : layers;
    const detail::BindingTable& bound = next_layers.bound;
    detail::TunedProfile tuned =
        rebinds ? detail::TunedProfile{bound}.with(bound, next.tuning) : shared.tuned.with(bound, next.tuning);
    if (&game != &profile || *tuned.profile() != *shared.tuned.profile()) {
        Errors errors = detail::InputAccess::use_customised(input, game.shared_profile(), tuned.profile(), player);
        if (!errors.empty()) return errors;
    }
    if (next.pad.rumble != settings.pad.rumble) input.set_rumble_strength(next.pad.rumble, player);
    shared.report = detail::full_report(next, next_layers, tuned);
    shared.layers = std::move(next_layers);
    shared.tuned = std::move(tuned);
    shared.settings = std::move(next);
    for (State* view : shared.views) {
        view->prompts = {};
        view->conflict.reset();
    }
    return {};
}

Errors PlayerControls::State::use_profile(const Profile& game) {
    detail::BindingTable next{game};
    if (Errors errors = use(next, settings); !errors.empty()) return errors;
    for (State* view : shared.views) view->cancel_capture();  // Its row may be gone.
    shared.profile = std::move(next);
    shared.applied = detail::follow_renames(profile, std::move(shared.applied));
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
    state_->load();
    state_->note_problems();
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

void PlayerControls::reset_all() {
    Settings next = settings();
    detail::changes_in_use(next).clear();
    next.tuning.clear();
    next.pad = {};
    detail::drop_wrong_values(next, owns_preset(next.preset) ? std::vector<std::string>{"presets", next.preset}
                                                             : std::vector<std::string>{"bindings"});
    detail::drop_wrong_values(next, {"tuning"});
    detail::drop_wrong_values(next, {"pad"});
    state_->use(std::move(next));
}

Errors PlayerControls::reload(const Result<Profile>& profile) {
    State& state = *state_;
    Errors errors = profile ? check_profile(profile.value()) : profile.errors();
    if (errors.empty()) errors = state.use_profile(profile.value());
    for (Error& error : errors) error.reason = "problem.profile";
    state.profile_problems = errors;
    state.note_problems();
    return errors;
}

const Errors& PlayerControls::problems() const {
    return state_->problems;
}

const Errors& PlayerControls::report() const {
    return state_->shared.report;
}

std::vector<Tuning> PlayerControls::tunings() const {
    return detail::offered_tunings(state_->layers, settings().tuning);
}

Errors PlayerControls::tune(const Tuning& tuning) {
    const Result<Slot> slot = state_->complete({.action = tuning.action, .device = tuning.device});
    if (!slot) return slot.errors();
    if (state_->profile.action(slot->action)->locked) return {state_->editor().locked_error(slot->action)};
    Tuning wanted = tuning;
    wanted.action = slot->action;
    wanted.device = slot->device;
    Settings next = settings();
    next.tuning = detail::with_tuning(state_->layers.bound, std::move(next.tuning), std::move(wanted));
    return state_->use(std::move(next));
}

}  // namespace tiller
