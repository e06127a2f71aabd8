#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "tiller/result.hpp"

namespace tiller::detail {

/// Gathers warnings so that each cause has one: at the first place where it shows, with a word on the others.
class Findings {
public:
    struct Finding {
        std::string cause{};  ///< The same text for all that one change would mend.
        std::string message{};
        std::string path{};
        std::string context{};
        std::string label{};   ///< What sets this place apart from others with the same cause.
        std::string advice{};  ///< Comes last.
    };

    void add(Finding finding);
    [[nodiscard]] Errors warnings() const;

private:
    struct Group {
        Finding first;
        std::vector<std::string> others;
    };

    std::vector<Group> groups_;
    std::map<std::string, std::size_t> by_cause_;
};

/// `a`, `a and b`, `a, b and c`, or `a, b, c and 5 more`.
[[nodiscard]] std::string short_list(const std::vector<std::string>& items);

}  // namespace tiller::detail
