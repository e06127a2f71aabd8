#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tiller/profile.hpp"

namespace tiller::detail {

/// Which of a binding's fields a chord stands in.
enum class ChordPlace : std::uint8_t { control, side, direction, component, sequence, unless };

/// One control or chord of a binding, with its names looked up.
struct BoundChord {
    ChordPlace place = ChordPlace::control;
    std::string_view field{};
    std::string path{};
    std::vector<ControlName> controls{};  ///< Never empty. The last one acts.
};

/// What there is to say of one binding.
struct BindingReport {
    std::vector<BoundChord> chords{};  ///< Those that could be read.
    Errors errors{};
    Errors warnings{};  ///< Options that do no harm, but nothing else either, with these controls.
};

/// Judges a binding's controls, and where its options stand, on an action of that type. The ranges of its numbers are
/// left to `validate`. `path` is the binding's.
[[nodiscard]] BindingReport examine_binding(const ControlCatalog& catalog, ActionType type, const Binding& binding,
                                            const std::string& path);

/// Everything that `check_profile` would hold against this one binding.
[[nodiscard]] Errors check_binding(const ControlCatalog& catalog, ActionType type, const Binding& binding,
                                   const std::string& path);

}  // namespace tiller::detail
