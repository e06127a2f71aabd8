#include "profile/action_loops.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "tiller/limits.hpp"

namespace tiller::detail {

Errors ActionLoops::check() const {
    std::vector<std::size_t> depths(reads_.size());
    std::vector<std::size_t> chain;
    for (std::size_t action = 0; action < reads_.size(); ++action) {
        chain.assign(1, action);
        if (Errors errors = follow(chain, depths); !errors.empty()) return errors;
    }
    return {};
}

/// Goes on from the last of `chain`. `depths` has the longest chain from each action that is done, and 0 for the
/// others.
Errors ActionLoops::follow(std::vector<std::size_t>& chain, std::vector<std::size_t>& depths) const {
    std::size_t depth = 1;
    for (const Read& read : reads_[chain.back()]) {
        if (const auto start = std::ranges::find(chain, read.action); start != chain.end()) {
            std::string text = "these actions make a loop: ";
            std::for_each(start, chain.end(),
                          [&](std::size_t it) { text += in_quotes(profile_.actions[it].name) + " reads "; });
            return {{text + in_quotes(profile_.actions[read.action].name), read.path}};
        }
        // A loop may be longer than the limit, and it is the better thing to be told of.
        constexpr std::size_t longest_search = 64;
        if (depths[read.action] == 0 && chain.size() < longest_search) {
            chain.push_back(read.action);
            if (Errors errors = follow(chain, depths); !errors.empty()) return errors;
            chain.pop_back();
        }
        depth = std::max(depth, depths[read.action] + 1);
        if (depth > limits::action_depth) {
            return {{"too many actions read each other in a row: the limit is " + std::to_string(limits::action_depth),
                     read.path}};
        }
    }
    depths[chain.back()] = depth;
    return {};
}

}  // namespace tiller::detail
