#pragma once

#include "compile/tables.hpp"

namespace tiller::detail {

/// The second half of compiling: fills in the tables that lead from a control to its sources.
void index_by_control(Tables& tables);

}  // namespace tiller::detail
