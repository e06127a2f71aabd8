// Loading, applying and cancelling a player's changes, and what is saved with them of the devices.

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "rebind/state.hpp"
#include "settings/merge.hpp"
#include "settings/wrong_values.hpp"
#include "tiller/fields.hpp"
#include "tiller/settings_fields.hpp"

namespace tiller {
namespace {

using detail::find_calibration;

/// Null stands for sticks that are not corrected. A gyro's bias is never saved.
bool same_sticks(const SavedCalibration* a, const SavedCalibration* b) {
    const Calibration none;
    const Calibration& first = a != nullptr ? a->calibration : none;
    const Calibration& second = b != nullptr ? b->calibration : none;
    return first.left_stick == second.left_stick && first.right_stick == second.right_stick;
}

/// What the `Input` would give that pad when it is plugged in.
template <class Pad>
SavedCalibration calibration_in_force(const Input& input, const Pad& pad) {
    const std::span<const SavedCalibration> all = input.saved_calibrations();
    const SavedCalibration* found = find_calibration(all, pad);
    return {pad.id, pad.serial, found != nullptr ? found->calibration : Calibration{}};
}

void put_in_force(Input& input, const SavedCalibration& saved) {
    input.restore_calibrations({&saved, 1});
    if (!same_sticks(&saved, nullptr)) return;
    // Restoring one that corrects nothing only forgets the old one; a pad that is plugged in still has that.
    for (const Device& device : input.devices()) {
        if (!device.connected || device.id != saved.id || device.serial != saved.serial) continue;
        const Calibration now = input.calibration(device.handle);
        if (const Calibration plain{.gyro_bias = now.gyro_bias}; now != plain) input.calibrate(device.handle, plain);
    }
}

/// The time of day, but later than `previous` even if the clock has been set back.
std::uint32_t time_after(std::uint32_t previous) {
    const auto now = std::chrono::system_clock::now().time_since_epoch() / std::chrono::seconds{1};
    return static_cast<std::uint32_t>(std::min<std::int64_t>(std::max<std::int64_t>(now, std::int64_t{previous} + 1),
                                                             std::numeric_limits<std::uint32_t>::max()));
}

/// Devices that are switched off belong to the machine, and one list cannot go stale as a copy in each file would.
bool keeps_disabled_devices(Player player) {
    return player == Player{};
}

std::vector<std::string> disabled_devices_of(const Input& input) {
    return {input.disabled_devices().begin(), input.disabled_devices().end()};
}

/// Does to the `Input`'s list what happened between `before` and `after`.
void follow_disabled_devices(Input& input, Player player, const std::vector<std::string>& before,
                             const std::vector<std::string>& after) {
    if (keeps_disabled_devices(player) && before != after)
        input.set_disabled_devices(detail::merge_set(before, after, disabled_devices_of(input)));
}

bool has_all(std::span<const std::string> list, std::span<const std::string> names) {
    return std::ranges::all_of(names, [&](const std::string& name) { return std::ranges::count(list, name) != 0; });
}

/// `mended` gets what was wrong with numbers that a store of the game's own gave.
Result<Settings> load_from(const SettingsStore& store, const detail::BindingTable& profile, Errors* mended = nullptr) {
    Result<Settings> loaded = store.load();
    if (!loaded) return loaded;
    if (Errors mistakes = validate(loaded.value()); !mistakes.empty()) {
        detail::mend_numbers(loaded.value());
        if (Errors errors = validate(loaded.value()); !errors.empty()) return errors;
        for (Error& mistake : mistakes) {
            mistake.reason = "problem.value";
            mistake.subject = mistake.path;
        }
        if (mended != nullptr) *mended = std::move(mistakes);
    }
    return detail::follow_renames(profile, std::move(loaded).value());
}

}  // namespace

void PlayerControls::State::load() {
    // The game may have given the `Input` another profile since an earlier `PlayerControls` was made.
    const bool again = std::exchange(shared.was_used, true);
    if (again) profile_problems = use_profile(detail::InputAccess::game_profile(input, player));
    if (!store.load) return;

    const bool alone = shared.views.size() == 1;
    const Result<Settings> loaded = load_from(store, profile, &store_problems);
    if (!loaded) store_problems = loaded.errors();
    for (Error& error : store_problems) {
        if (error.reason.empty()) error.reason = "problem.unreadable";
    }
    if (!loaded && !alone) return;

    Settings stored = loaded ? loaded.value() : Settings{};
    if (Errors errors = use(alone ? stored : detail::merge_changes(shared.applied, settings, stored));
        !errors.empty()) {
        store_problems = std::move(errors);
        return;
    }
    follow_disabled_devices(input, player, shared.applied.disabled_devices, stored.disabled_devices);
    shared.applied = std::move(stored);
    note_stored_calibrations();
}

const SettingsStore& PlayerControls::State::store_for_saving() const {
    if (store.save) return store;
    const auto other = std::ranges::find_if(shared.views, [](const State* view) { return bool{view->store.save}; });
    return other != shared.views.end() ? (*other)->store : store;
}

Errors PlayerControls::State::save() {
    collect_calibrations();
    if (keeps_disabled_devices(player)) shared.settings.disabled_devices = disabled_devices_of(input);
    const SettingsStore& kept_in = store_for_saving();
    if (kept_in.save) {
        // Without a readable old version there is nothing to lay the changes over, so all of the settings are saved.
        Result<Settings> stored = kept_in.load ? load_from(kept_in, profile) : Errors{};
        Settings merged =
            stored ? detail::merge_changes(shared.applied, settings, std::move(stored).value()) : settings;
        if (Errors errors = kept_in.save(merged); !errors.empty()) return errors;
        // If the `Input` refuses what someone else wrote, it stays in the store and this player's own stays in force.
        if (merged != settings) use(std::move(merged));
    }
    follow_disabled_devices(input, player, disabled_devices_of(input), settings.disabled_devices);
    shared.applied = settings;
    shared.replaced_calibrations.clear();
    note_stored_calibrations();
    return {};
}

bool PlayerControls::State::saves_calibration_of(const SavedCalibration& pad) const {
    bool another_does = false;
    for (const Device& device : input.devices()) {
        if (!device.connected || device.id != pad.id || device.serial != pad.serial) continue;
        if (device.drives(player)) return true;
        for (const std::unique_ptr<Shared>& other : everyone.players) {
            another_does = another_does || (other && std::ranges::any_of(other->views, [&](const State* view) {
                                                return view->store.save && device.drives(view->player);
                                            }));
        }
    }
    return !another_does;
}

template <class Visit>
void PlayerControls::State::for_each_unsaved_calibration(Visit visit) const {
    const std::span<const SavedCalibration> in_force = input.saved_calibrations();
    for (const std::span<const SavedCalibration> pads :
         {in_force, std::span<const SavedCalibration>{everyone.calibrations}}) {
        for (const SavedCalibration& pad : pads) {
            const bool stored =
                same_sticks(find_calibration(in_force, pad), find_calibration(everyone.calibrations, pad));
            if (!stored && saves_calibration_of(pad)) visit(pad);
        }
    }
}

void PlayerControls::State::collect_calibrations() {
    std::vector<SavedCalibration> pads;
    for_each_unsaved_calibration([&](const SavedCalibration& pad) { pads.push_back(pad); });
    for (const SavedCalibration& own : settings.calibrations) {
        if (std::ranges::count(shared.applied.calibrations, own) == 0) pads.push_back(own);
    }

    for (const SavedCalibration& pad : pads) {
        SavedCalibration now = calibration_in_force(input, pad);
        const SavedCalibration* stored = find_calibration(everyone.calibrations, pad);
        const std::uint32_t stored_at = stored != nullptr ? stored->saved_at : 0;
        now.saved_at = same_sticks(&now, stored) ? stored_at : time_after(stored_at);
        detail::put_calibration(shared.settings.calibrations, now);
        // One that corrects nothing is worth saving only to overrule an older one in another player's file.
        if (stored == nullptr && same_sticks(&now, nullptr)) std::erase(shared.settings.calibrations, now);
    }
}

void PlayerControls::State::note_stored_calibrations() {
    for (const SavedCalibration& loaded : shared.applied.calibrations) {
        const SavedCalibration* known = find_calibration(everyone.calibrations, loaded);
        if (loaded.id.empty() || (known != nullptr && (known->saved_at > loaded.saved_at || *known == loaded)))
            continue;

        // One that was measured in this run, and is not saved yet, is newer than any in a file.
        const SavedCalibration in_force = calibration_in_force(input, loaded);
        if (same_sticks(&in_force, known)) put_in_force(input, loaded);
        detail::put_calibration(everyone.calibrations, loaded);
        if (!same_sticks(&in_force, &loaded)) continue;
        for (const std::unique_ptr<Shared>& other : everyone.players) {
            if (!other) continue;
            std::erase_if(other->replaced_calibrations, [&](const ReplacedCalibration& it) {
                return it.saved.id == loaded.id && it.saved.serial == loaded.serial;
            });
        }
    }
}

Errors PlayerControls::set_settings(Settings settings) {
    State& state = *state_;
    std::vector<SavedCalibration> changed = std::exchange(settings.calibrations, state.settings.calibrations);
    std::erase_if(changed, [&](const SavedCalibration& it) {
        return same_sticks(&it, find_calibration(state.settings.calibrations, it)) ||
               std::ranges::count(state.shared.applied.calibrations, it) != 0;
    });
    for (const SavedCalibration& it : changed) detail::put_calibration(settings.calibrations, it);
    const std::vector<std::string> disabled = state.settings.disabled_devices;
    settings.disabled_devices = detail::merge_set({}, settings.disabled_devices, disabled);
    if (Errors errors = state.use(std::move(settings)); !errors.empty()) return errors;
    follow_disabled_devices(input(), player(), disabled, state.settings.disabled_devices);

    for (const SavedCalibration& it : changed) {
        state.shared.replaced_calibrations.push_back({.saved = calibration_in_force(input(), it)});
        put_in_force(input(), it);
    }
    return {};
}

void PlayerControls::calibrate(DeviceHandle device, const Calibration& calibration) {
    const Device* found = input().device(device);
    if (found == nullptr) return;
    const SavedCalibration before = calibration_in_force(input(), *found);
    state_->shared.replaced_calibrations.push_back({before, device, input().calibration(device)});
    input().calibrate(device, calibration);
    if (const SavedCalibration after = calibration_in_force(input(), before); after != before)
        detail::put_calibration(state_->shared.settings.calibrations, after);
}

bool PlayerControls::changed() const {
    bool changed = state_->settings != state_->shared.applied;
    state_->for_each_unsaved_calibration([&](const SavedCalibration& /*pad*/) { changed = true; });
    const std::span<const std::string> disabled = input().disabled_devices();
    const std::span<const std::string> saved = state_->shared.applied.disabled_devices;
    return changed || (keeps_disabled_devices(player()) && !(has_all(disabled, saved) && has_all(saved, disabled)));
}

Errors PlayerControls::apply() {
    state_->store_problems = state_->save();
    for (Error& error : state_->store_problems) {
        if (error.reason.empty()) error.reason = "problem.unsaved";
    }
    state_->note_problems();
    return state_->store_problems;
}

void PlayerControls::cancel() {
    cancel_capture();
    for (auto& replaced = state_->shared.replaced_calibrations; !replaced.empty(); replaced.pop_back()) {
        const State::ReplacedCalibration& old = replaced.back();
        if (const Device* device = input().device(old.device); device != nullptr && device->connected) {
            input().calibrate(old.device, old.in_force);
            input().restore_calibrations({&old.saved, 1});
        } else {
            put_in_force(input(), old.saved);
        }
    }
    follow_disabled_devices(input(), player(), settings().disabled_devices, state_->shared.applied.disabled_devices);
    state_->use(state_->shared.applied);  // They were in force before.
}

}  // namespace tiller
