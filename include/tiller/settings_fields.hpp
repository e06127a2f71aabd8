#pragma once

#include "tiller/profile_fields.hpp"
#include "tiller/settings.hpp"

// The descriptions of a player's settings, for files and forms that contain them.

namespace tiller {

Type describe(Of<Tuning> type);
Type describe(Of<Glyphs> type);
Type describe(Of<PadOptions> type);
Type describe(Of<Settings> type);

}  // namespace tiller
