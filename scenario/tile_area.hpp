#pragma once

#include <brigade/map.hpp>

#include <algorithm>

namespace brigade::loader {

/// A rectangle of tiles, from any two opposite corners.
struct TileArea {
    TileArea(TileIndex a, TileIndex b)
        : first{std::min(a.x, b.x), std::min(a.y, b.y)}, width(std::max(a.x, b.x) - first.x + 1),
          height(std::max(a.y, b.y) - first.y + 1) {}

    /// Row by row.
    template <class Visit>
    void for_each(Visit visit) const {
        for (std::uint32_t y = 0; y < height; ++y)
            for (std::uint32_t x = 0; x < width; ++x) visit(TileIndex{first.x + x, first.y + y});
    }

    TileIndex first;
    std::uint32_t width, height;
};

} // namespace brigade::loader
