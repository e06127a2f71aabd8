#include "bindings/findings.hpp"

#include <algorithm>
#include <utility>

namespace tiller::detail {

void Findings::add(Finding finding) {
    const auto [known, is_new] = by_cause_.emplace(finding.cause, groups_.size());
    if (is_new) {
        groups_.push_back({std::move(finding), {}});
        return;
    }
    Group& group = groups_[known->second];
    const std::string label = finding.label + (finding.context == group.first.context ? "" : " in " + finding.context);
    if (label != group.first.label && std::ranges::count(group.others, label) == 0) group.others.push_back(label);
}

Errors Findings::warnings() const {
    Errors all;
    for (const auto& [first, others] : groups_) {
        std::string message = first.message;
        if (!others.empty()) message += " (likewise " + short_list(others) + ')';
        if (!first.advice.empty()) message += "; " + first.advice;
        all.push_back({std::move(message), first.path});
    }
    return all;
}

std::string short_list(const std::vector<std::string>& items) {
    constexpr std::size_t longest = 4;
    const std::size_t shown = items.size() <= longest ? items.size() : longest - 1;
    std::string text;
    for (std::size_t i = 0; i < shown; ++i) text += (i == 0 ? "" : i + 1 == items.size() ? " and " : ", ") + items[i];
    return shown == items.size() ? text : text + " and " + std::to_string(items.size() - shown) + " more";
}

}  // namespace tiller::detail
