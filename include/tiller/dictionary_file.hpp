#pragma once

#include <string_view>

#include "tiller/dictionary.hpp"
#include "tiller/path.hpp"
#include "tiller/result.hpp"

namespace tiller {

/// English, with the `key = "text"` entries of a TOML file laid over it.
Result<Dictionary> load_dictionary(const Path& path);

/// The same for text that the game has read itself. `file` names it in errors.
Result<Dictionary> parse_dictionary(std::string_view text, std::string_view file = "dictionary");

}  // namespace tiller
