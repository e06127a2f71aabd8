#pragma once

#include <functional>

#include "tiller/result.hpp"
#include "tiller/settings.hpp"

namespace tiller {

/// Where settings are kept between runs: `settings_file`, or a game's own save system. Either may be left empty.
struct SettingsStore {
    std::function<Result<Settings>()> load{};
    std::function<Errors(const Settings&)> save{};
};

}  // namespace tiller
