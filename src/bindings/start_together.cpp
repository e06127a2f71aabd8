#include "tiller/detail/start_together.hpp"

#include <algorithm>

namespace tiller::detail {

bool start_together(const Profile& profile, std::string_view context, std::string_view other) {
    if (context == other) return true;
    const auto first = std::ranges::find(profile.start, context);
    const auto second = std::ranges::find(profile.start, other);
    if (first == profile.start.end() || second == profile.start.end()) return false;
    return std::none_of(std::min(first, second) + 1, std::max(first, second) + 1, [&](const std::string& name) {
        const auto above = std::ranges::find(profile.contexts, name, &Context::name);
        return above != profile.contexts.end() && above->blocks == Blocks::all;
    });
}

}  // namespace tiller::detail
