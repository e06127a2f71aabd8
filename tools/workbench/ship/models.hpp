#pragma once

#include "render/shape.hpp"

namespace workbench::ship {

// The ship is in two parts, so that its paint can have a colour of its own. It is 8 long, with its nose along -z.
[[nodiscard]] Shape hull_shape();
[[nodiscard]] Shape paint_shape();

/// Where its two engines end, on the right; the other is its mirror image.
inline constexpr glm::vec3 nozzle{0.95F, 0, 3.5F};

/// Of radius 1, near enough.
[[nodiscard]] Shape rock_shape();
[[nodiscard]] Shape planet_shape();
[[nodiscard]] Shape gate_shape();

}  // namespace workbench::ship
