#pragma once

#include <cstddef>
#include <string>
#include <utility>

#include "tiller/result.hpp"

namespace tiller::detail {

/// Collects errors, up to more than anyone would read. Finding a nearest name takes time, so a check that meets
/// nothing but mistakes stops when this is `full`.
class ErrorList {
public:
    static constexpr std::size_t most = 200;

    void add(Error error) {
        if (full()) return;
        if (errors_.size() == most)
            error = {"there are more than " + std::to_string(most) + " errors; stopped looking"};
        errors_.push_back(std::move(error));
    }

    void add(std::string path, std::string message) { add(Error{std::move(message), std::move(path)}); }

    [[nodiscard]] bool full() const { return errors_.size() > most; }
    [[nodiscard]] std::size_t size() const { return errors_.size(); }
    [[nodiscard]] Errors take() { return std::move(errors_); }

private:
    Errors errors_;
};

}  // namespace tiller::detail
