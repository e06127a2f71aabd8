#include "settings/merge.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "fields/layout.hpp"
#include "settings/wrong_values.hpp"
#include "tiller/fields.hpp"
#include "tiller/settings_fields.hpp"

namespace tiller::detail {
namespace {

/// Where each record of a keyed list is, by its keys.
using Positions = std::unordered_map<std::string, std::size_t>;

Positions positions_in(const Value& list) {
    Positions positions;
    for (std::size_t i = 0; i < list.size(); ++i) positions.emplace(element_path(list, i, ""), i);
    return positions;
}

std::optional<Value> record_in(const Value& list, const Positions& positions, const std::string& keys) {
    const auto found = positions.find(keys);
    return found == positions.end() ? std::nullopt : std::optional{list[found->second]};
}

void merge_value(const Value& loaded, const Value& edited, const MutableValue& stored);

void merge_keyed(const Value& loaded, const Value& edited, const MutableValue& stored) {
    const Positions in_loaded = positions_in(loaded);
    const Positions in_edited = positions_in(edited);
    const Value blank = Value::defaults(stored.type().element());
    // An empty list of bindings means "unbound", which is not the same as no entry, so such a record changes whole.
    const bool whole = !fields_with(blank.type(), FieldRole::body).empty();

    std::size_t kept = 0;
    for (std::size_t i = 0; i < stored.size(); ++i) {
        const std::string keys = element_path(stored, i, "");
        const std::optional<Value> before = record_in(loaded, in_loaded, keys);
        if (before && !in_edited.contains(keys)) {
            if (whole || stored[i].equals(*before)) continue;
            merge_value(*before, blank, stored[i]);  // What someone else added to it stays.
        }
        if (kept != i) stored[kept].assign(stored[i]);
        ++kept;
    }
    stored.resize(kept);

    Positions in_stored = positions_in(stored);
    for (std::size_t i = 0; i < edited.size(); ++i) {
        const std::string keys = element_path(edited, i, "");
        const std::optional<Value> before = record_in(loaded, in_loaded, keys);
        if (before && before->equals(edited[i])) continue;
        const auto [position, is_new] = in_stored.try_emplace(keys, stored.size());
        if (is_new) stored.resize(stored.size() + 1);
        const MutableValue record = stored[position->second];
        for (const std::size_t key : fields_with(record.type(), FieldRole::key)) record[key].assign(edited[i][key]);
        if (whole) {
            record.assign(edited[i]);
        } else {
            merge_value(before.value_or(blank), edited[i], record);
        }
    }
}

void merge_value(const Value& loaded, const Value& edited, const MutableValue& stored) {
    if (edited.equals(loaded)) return;
    if (is_keyed(edited.type())) return merge_keyed(loaded, edited, stored);
    if (edited.kind() != TypeKind::record) return stored.assign(edited);
    for (std::size_t i = 0; i < edited.size(); ++i) {
        if (edited[i].options().role != FieldRole::key) merge_value(loaded[i], edited[i], stored[i]);
    }
}

}  // namespace

Settings merge_changes(const Settings& loaded, const Settings& edited, Settings stored) {
    std::vector<SavedCalibration> calibrations = stored.calibrations;
    for (const SavedCalibration& old : loaded.calibrations) {
        if (find_calibration(edited.calibrations, old) == nullptr) std::erase(calibrations, old);
    }
    for (const SavedCalibration& own : edited.calibrations) {
        if (std::ranges::count(loaded.calibrations, own) == 0) put_calibration(calibrations, own);
    }

    std::vector<std::string> disabled =
        merge_set(loaded.disabled_devices, edited.disabled_devices, stored.disabled_devices);

    merge_value(loaded, edited, stored);
    stored.disabled_devices = std::move(disabled);
    stored.calibrations = std::move(calibrations);
    stored.wrong_values = merge_set(loaded.wrong_values, edited.wrong_values, std::move(stored.wrong_values));
    drop_replaced_wrong_values(stored);
    return stored;
}

void put_calibration(std::vector<SavedCalibration>& calibrations, const SavedCalibration& calibration) {
    SavedCalibration* old = find_calibration(calibrations, calibration);
    (old != nullptr ? *old : calibrations.emplace_back()) = calibration;
}

}  // namespace tiller::detail
