#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "tiller/profile.hpp"

namespace tiller::detail {

/// Which actions read which, as a control or through `scale_while`. None may come back to itself.
class ActionLoops {
public:
    explicit ActionLoops(const Profile& profile) : profile_(profile), reads_(profile.actions.size()) {}

    /// Both are indices into the profile's actions. `path` is where the profile says so.
    void add(std::size_t reader, std::size_t read, const std::string& path) { reads_[reader].push_back({read, path}); }

    /// The first loop, or the first chain that is longer than the limit.
    [[nodiscard]] Errors check() const;

private:
    struct Read {
        std::size_t action = 0;
        std::string path{};
    };

    [[nodiscard]] Errors follow(std::vector<std::size_t>& chain, std::vector<std::size_t>& depths) const;

    const Profile& profile_;
    std::vector<std::vector<Read>> reads_;
};

}  // namespace tiller::detail
