#pragma once

#include "compile/tables.hpp"

namespace tiller::detail {

/// Sets what the tables say of the mouse's reports: whether any binding could tell that they had been added up.
void decide_motion_merging(Tables& tables);

}  // namespace tiller::detail
