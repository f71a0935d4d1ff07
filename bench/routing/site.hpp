#pragma once

#include "harness/report.hpp"
#include "helpers/dice.hpp"
#include "helpers/maps.hpp"

#include <brigade/world.hpp>

#include <fmt/core.h>

#include <ctime>
#include <stdexcept>
#include <string>
#include <utility>

namespace brigade::bench {

inline void require(bool holds, const char* what) {
    if (!holds) throw std::runtime_error(fmt::format("expected that {}", what));
}

/// Processor time, as a percentile of wall-clock times would mostly show what else the machine was doing.
template <class Work>
double microseconds_of(Work work) {
    const std::clock_t start = std::clock();
    work();
    return 1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// A world on a tile map, and the tiles of it that can all reach each other.
struct Site {
    Site(std::string title, const test::TileMap& map)
        : name(std::move(title)), width(map.width), area(test::largest_area(map)) {
        std::vector<TileCost> costs(map.tiles.size());
        std::ranges::transform(map.tiles, costs.begin(), [](std::uint8_t open) { return open != 0 ? plain : wall; });
        open_tiles = static_cast<double>(std::ranges::count(costs, plain));
        world.set_tile_map({static_cast<std::uint32_t>(map.width), static_cast<std::uint32_t>(map.height)}, costs)
            .or_abort();
    }

    int any_tile() { return area[dice.below(area.size())]; }
    [[nodiscard]] TileIndex index_of(int tile) const {
        return {static_cast<std::uint32_t>(tile % width), static_cast<std::uint32_t>(tile / width)};
    }
    [[nodiscard]] NodeId node_at(int tile) const { return world.tile(index_of(tile)).value().node; }

    /// A tile on the route between two nodes, if that has any between its ends.
    std::optional<TileIndex> tile_between(NodeId from, NodeId to) {
        const std::span<const RouteStep> steps = world.route(query, from, to).value().steps;
        if (steps.size() < 2) return std::nullopt;
        const Position at = world.node(steps[dice.below(steps.size() - 1)].to).value().position_mm;
        return TileIndex{static_cast<std::uint32_t>(at.x / 1000), static_cast<std::uint32_t>(at.z / 1000)};
    }

    std::string name;
    int width;
    std::vector<int> area;
    double open_tiles = 0;
    World world = World::create().value();
    RouteQuery query;
    test::Dice dice{1};
};

/// 20,000 haulers among 500 stations, while tiles on their routes are walled up and opened again.
void measure_haulers(Report& report, Site& site, double baseline_us);

} // namespace brigade::bench
