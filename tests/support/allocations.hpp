#pragma once

#include <cstddef>

namespace tiller::test {

/// How often this program has called `operator new`. A test that uses it adds allocations.cpp to its sources.
[[nodiscard]] std::size_t allocations();
/// How many of those have not been deleted yet.
[[nodiscard]] std::size_t live_allocations();

}  // namespace tiller::test
