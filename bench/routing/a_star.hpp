#pragma once

#include "helpers/maps.hpp"

#include <cstdint>
#include <vector>

namespace brigade::bench {

/// The baseline: A* on the grid itself, with a binary heap, the octile heuristic, ties broken toward the goal, each
/// tile's moves worked out beforehand, and nothing cleared between queries.
class AStar {
public:
    explicit AStar(const test::TileMap& map);

    /// Finds a whole route between tiles that are joined, and returns its length in millimetres.
    std::uint32_t route(int from, int to);

private:
    struct Tile {
        std::uint32_t distance = 0;
        std::uint16_t query = 0;
        std::uint8_t came_by = 0;
        std::uint8_t moves = 0;
    };
    struct Open {
        std::uint64_t key; ///< The estimate of the whole, and then of what is left.
        std::uint16_t x, y;
    };

    int width_;
    std::vector<Tile> tiles_;
    std::vector<Open> heap_;
    std::vector<int> route_;
    std::uint16_t query_ = 0;
};

} // namespace brigade::bench
