#pragma once

#include "tiller/dictionary.hpp"
#include "tiller/fields.hpp"

namespace tiller::imgui {

/// Edits a described struct with ImGui's own widgets, in the current window, and gives true if it changed.
/// Numbers stay in their ranges. Labels come from `label_key`, and tooltips from that key with `.help` after it;
/// lacking those, from the field's name and its line of help.
bool form(const MutableValue& record, const Dictionary& words);
bool form(const MutableValue& record);

}  // namespace tiller::imgui
