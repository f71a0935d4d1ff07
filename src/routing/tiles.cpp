#include "routing/tiles.hpp"

namespace brigade::detail {

Status check_grid(const TileGrid& grid) {
    if (grid.width == 0 || grid.height == 0) return {Code::invalid, "a tile map's width and height must be at least 1"};
    if (std::uint64_t{grid.width} * grid.height > most_tiles) {
        return {Code::invalid, "a tile map can have at most {} tiles", most_tiles};
    }
    if (grid.tile_mm == 0 || grid.tile_mm > 1'000'000) {
        return {Code::invalid, "tile_mm is {}; it must be 1 to 1000000", grid.tile_mm};
    }
    if (const std::uint64_t far_mm = std::uint64_t{std::max(grid.width, grid.height) - 1} * grid.tile_mm;
        far_mm > INT32_MAX) {
        return {Code::invalid, "the last tile would lie at {} mm, past the largest position", far_mm};
    }
    if (grid.link_capacity == 0) return {Code::invalid, "link_capacity is 0; it must be at least 1"};
    return {};
}

} // namespace brigade::detail
