#include "helpers/maps.hpp"

#include "helpers/dice.hpp"

#include <array>
#include <utility>

namespace brigade::test {
namespace {

constexpr std::array<std::array<int, 2>, 4> sides = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

TileMap solid(int side) { return {side, side, std::vector<std::uint8_t>(static_cast<std::size_t>(side) * side)}; }

void dig(TileMap& map, int left, int top, int width, int height) {
    for (int y = top; y < std::min(top + height, map.height); ++y) {
        for (int x = left; x < std::min(left + width, map.width); ++x) map.tiles[y * map.width + x] = 1;
    }
}

/// Digs square cells, and calls `join(x, y, rightward)` for the walls of a random spanning tree over them: the cell
/// at that tile is to be joined to its neighbour on the right or below.
template <class Join>
void dig_cells(TileMap& map, int width, Dice& dice, Join join) {
    const int pitch = width + 1, count = (map.width + width) / pitch;
    std::vector<std::array<int, 2>> trail = {{0, 0}};
    dig(map, 0, 0, width, width);
    while (!trail.empty()) {
        const auto [x, y] = trail.back();
        std::vector<std::array<int, 2>> undug;
        for (const auto [right, down] : sides) {
            const int next_x = x + right, next_y = y + down;
            const bool inside = std::min(next_x, next_y) >= 0 && std::max(next_x, next_y) < count;
            if (inside && !map.open(next_x * pitch, next_y * pitch)) undug.push_back({next_x, next_y});
        }
        if (undug.empty()) {
            trail.pop_back();
            continue;
        }
        const auto [next_x, next_y] = trail.emplace_back(undug[dice.below(undug.size())]);
        dig(map, next_x * pitch, next_y * pitch, width, width);
        join(std::min(x, next_x) * pitch, std::min(y, next_y) * pitch, next_x != x);
    }
}

TileMap smoothed(const TileMap& map) {
    TileMap next = map;
    for (int tile = 0; tile < map.width * map.height; ++tile) {
        int open = 0;
        for (int near = 0; near < 9; ++near)
            open += map.open(tile % map.width + near % 3 - 1, tile / map.width + near / 3 - 1);
        next.tiles[tile] = open >= 5 ? 1 : 0;
    }
    return next;
}

} // namespace

TileMap cave_map(int side, std::uint64_t seed) {
    Dice dice(seed);
    TileMap map = solid(side);
    for (std::uint8_t& tile : map.tiles) tile = dice.below(100) < 45 ? 0 : 1;
    for (int round = 0; round < 5; ++round) map = smoothed(map);
    TileMap cave = solid(side);
    for (const int tile : largest_area(map)) cave.tiles[tile] = 1;
    return cave;
}

TileMap room_map(int side, std::uint64_t seed) {
    constexpr int width = 15;
    Dice dice(seed);
    TileMap map = solid(side);
    const auto door = [&](int x, int y, bool rightward) {
        // The place is the wall's own, so that a wall that is drawn twice gets one door.
        const auto along = static_cast<int>(Dice(seed + 2 * static_cast<std::uint64_t>(y * side + x) + rightward)
                                                .below(std::min(width, side - (rightward ? y : x))));
        dig(map, x + (rightward ? width : along), y + (rightward ? along : width), 1, 1);
    };
    dig_cells(map, width, dice, door);
    for (int y = 0; y < side; y += width + 1) {
        for (int x = 0; x < side; x += width + 1) {
            for (const bool rightward : {true, false}) {
                if (dice.below(5) < 3) door(x, y, rightward);
            }
        }
    }
    return map;
}

TileMap maze_map(int side, int corridor_width, std::uint64_t seed) {
    Dice dice(seed);
    TileMap map = solid(side);
    dig_cells(map, corridor_width, dice, [&](int x, int y, bool rightward) {
        dig(map, x, y, corridor_width + (rightward ? 1 : 0), corridor_width + (rightward ? 0 : 1));
    });
    return map;
}

std::vector<int> largest_area(const TileMap& map) {
    TileMap unseen = map;
    std::vector<int> largest, area;
    for (int first = 0; first < map.width * map.height; ++first) {
        if (std::exchange(unseen.tiles[first], 0) == 0) continue;
        area = {first};
        for (std::size_t at = 0; at < area.size(); ++at) {
            for (const auto [right, down] : sides) {
                const int x = area[at] % map.width + right, y = area[at] / map.width + down;
                if (unseen.open(x, y)) unseen.tiles[area.emplace_back(y * map.width + x)] = 0;
            }
        }
        if (area.size() > largest.size()) largest.swap(area);
    }
    return largest;
}

} // namespace brigade::test
