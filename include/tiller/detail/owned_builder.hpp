#pragma once

#include <cstddef>
#include <memory>

#include "tiller/detail/action_types.hpp"

namespace tiller::detail {

class StepBuilder;

/// A `StepBuilder` that is copied like any member, for public classes whose headers do not show it.
class OwnedBuilder {
public:
    OwnedBuilder(const ActionList& actions, std::size_t usual_events);
    OwnedBuilder(const OwnedBuilder& other);
    OwnedBuilder& operator=(const OwnedBuilder& other);
    ~OwnedBuilder();

    StepBuilder& operator*() { return *builder_; }
    StepBuilder* operator->() { return builder_.get(); }
    const StepBuilder* operator->() const { return builder_.get(); }

private:
    std::unique_ptr<StepBuilder> builder_;
};

}  // namespace tiller::detail
