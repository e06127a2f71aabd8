#pragma once

#include "render/shape.hpp"

namespace workbench {

/// The land lies within this many metres of the origin.
inline constexpr float terrain_reach = 900;

/// Metres above the sea, exactly on the triangles of `make_terrain`.
[[nodiscard]] float ground_height(float x, float z);

/// Hills and peaks round a lagoon that opens towards +z.
[[nodiscard]] Shape make_terrain();

}  // namespace workbench
