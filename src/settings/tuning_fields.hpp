#pragma once

#include <cstddef>

#include "tiller/fields.hpp"
#include "tiller/settings_fields.hpp"

// A `Tuning` as a set of fields, of which any may be left out.

namespace tiller::detail {

/// Calls `visit` with each field of `tuning`, but for its keys, and the same field of `other`. One that is left out has
/// a `size()` of 0.
template <class Visit>
void for_each_option(Tuning& tuning, const Tuning& other, Visit visit) {
    const MutableValue mine{tuning};
    const Value theirs{other};
    for (std::size_t i = 0; i < mine.size(); ++i) {
        if (mine[i].options().role != FieldRole::key) visit(mine[i], theirs[i]);
    }
}

/// Gives it the fields of `other` that it lacks.
void fill_from(Tuning& tuning, const Tuning& other);

/// `defaults` with the values of `changes`, in the fields that both have.
[[nodiscard]] Tuning overlaid(Tuning defaults, const Tuning& changes);

/// Without the fields that `defaults` has at the same value.
[[nodiscard]] Tuning differences(Tuning tuning, const Tuning& defaults);

[[nodiscard]] bool is_empty(const Tuning& tuning);

}  // namespace tiller::detail
