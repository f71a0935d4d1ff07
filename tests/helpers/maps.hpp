#pragma once

#include <cstdint>
#include <vector>

namespace brigade::test {

/// Tiles that are open or wall, row by row.
struct TileMap {
    int width = 0, height = 0;
    std::vector<std::uint8_t> tiles; ///< 1 for open, 0 for wall.

    /// Outside the map is wall.
    [[nodiscard]] bool open(int x, int y) const {
        return x >= 0 && y >= 0 && x < width && y < height && tiles[y * width + x] != 0;
    }
    /// Whether one may step from a tile to this neighbour, without cutting a corner.
    [[nodiscard]] bool allows(int x, int y, int right, int down) const {
        return open(x, y) && open(x + right, y + down) && open(x + right, y) && open(x, y + down);
    }
};

/// Noise with 45% walls, smoothed by a cellular automaton. Only the largest cave is left open.
TileMap cave_map(int side, std::uint64_t seed);
/// Rooms of 15 by 15 tiles. Each can be reached, and four walls in five have a door one tile wide.
TileMap room_map(int side, std::uint64_t seed);
/// A maze without loops, dug depth first, with walls one tile thick.
TileMap maze_map(int side, int corridor_width, std::uint64_t seed);

/// The numbers of the tiles in the largest area that hangs together.
std::vector<int> largest_area(const TileMap& map);

} // namespace brigade::test
