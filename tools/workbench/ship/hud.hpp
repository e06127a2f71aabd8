#pragma once

#include "ship/deck.hpp"
#include "ship/picture.hpp"

namespace workbench::ship {

/// What the ship's controls were in the latest step, in the order of `ShipActions`.
using Deflections = std::array<float, 6>;

/// Sights, markers and gauges, over the picture and under every window.
void draw_hud(const Deck& deck, const Picture& picture, const Deflections& deflections, const Viewport& view);

}  // namespace workbench::ship
