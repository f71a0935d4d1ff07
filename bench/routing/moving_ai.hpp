#pragma once

#include "helpers/maps.hpp"

#include <string>

namespace brigade::bench {

/// Reads a MovingAI `.map` file, or throws.
test::TileMap read_map(const std::string& path);

} // namespace brigade::bench
