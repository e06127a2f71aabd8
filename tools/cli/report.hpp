#pragma once

#include <memory>

#include "tiller/input.hpp"

namespace tiller::cli {

/// Prints a run's steps to standard output, in one of the forms that `tiller run` offers.
class Report {
public:
    Report() = default;
    Report(const Report&) = delete;
    Report& operator=(const Report&) = delete;
    virtual ~Report() = default;

    virtual void add(const Step& step) = 0;

    /// Whether it would print something for further steps like this one, in which nothing happened.
    [[nodiscard]] virtual bool repeats(const Step& /*step*/) const { return false; }

    /// The trace has ended without an error.
    virtual void finish() {}
};

/// What changed, for people.
[[nodiscard]] std::unique_ptr<Report> table_report(const Input& input);

/// One action's rows of that table, with the reasons why its bindings did or did not act.
[[nodiscard]] std::unique_ptr<Report> explanation_report(const Input& input, const Reader& reader, ActionId action);

/// A line for each step, player and action that is not at rest.
[[nodiscard]] std::unique_ptr<Report> json_report(const Input& input);

[[nodiscard]] std::unique_ptr<Report> hash_report(const Input& input);

}  // namespace tiller::cli
