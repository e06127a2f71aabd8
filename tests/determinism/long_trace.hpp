#pragma once

#include <string>

namespace tiller::test {

/// Two minutes of a restless player on every device, for the profile `every_feature`. It is made with whole numbers
/// alone, so the text is the same on every platform.
[[nodiscard]] std::string long_trace();

}  // namespace tiller::test
