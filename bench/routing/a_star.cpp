#include "routing/a_star.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <stdexcept>

namespace brigade::bench {
namespace {

constexpr std::uint32_t straight_mm = 1000, diagonal_mm = 1415;
constexpr std::array rights = {1, 0, -1, 0, 1, -1, -1, 1}, downs = {0, 1, 0, -1, 1, 1, -1, -1};

std::uint32_t octile(int right, int down) {
    const int a = std::abs(right), b = std::abs(down);
    return straight_mm * std::max(a, b) + (diagonal_mm - straight_mm) * std::min(a, b);
}

} // namespace

AStar::AStar(const test::TileMap& map) : width_(map.width), tiles_(map.tiles.size()) {
    for (int tile = 0; tile < map.width * map.height; ++tile) {
        for (int move = 0; move < 8; ++move) {
            if (map.allows(tile % width_, tile / width_, rights[move], downs[move]))
                tiles_[tile].moves |= static_cast<std::uint8_t>(1 << move);
        }
    }
}

std::uint32_t AStar::route(int from, int to) {
    if (++query_ == 0) throw std::runtime_error("the baseline counts no more than 65,535 queries");
    const int goal_x = to % width_, goal_y = to / width_;
    const auto later = [](const Open& a, const Open& b) { return a.key > b.key; };
    const auto reach = [&](int x, int y, std::uint32_t distance, int move) {
        Tile& tile = tiles_[y * width_ + x];
        if (tile.query == query_ && tile.distance <= distance) return;
        tile = {distance, query_, static_cast<std::uint8_t>(move), tile.moves};
        const std::uint32_t left = octile(goal_x - x, goal_y - y);
        heap_.push_back({std::uint64_t{distance + left} << 32 | left, static_cast<std::uint16_t>(x),
                         static_cast<std::uint16_t>(y)});
        std::ranges::push_heap(heap_, later);
    };
    heap_.clear();
    reach(from % width_, from / width_, 0, 0);
    while (!heap_.empty() && static_cast<std::uint32_t>(heap_.front().key) != 0) {
        const Open next = heap_.front();
        std::ranges::pop_heap(heap_, later);
        heap_.pop_back();
        const Tile tile = tiles_[next.y * width_ + next.x];
        if (tile.distance != static_cast<std::uint32_t>((next.key >> 32) - next.key)) continue;
        for (unsigned moves = tile.moves; moves != 0; moves &= moves - 1) {
            const int move = std::countr_zero(moves);
            reach(next.x + rights[move], next.y + downs[move], tile.distance + (move < 4 ? straight_mm : diagonal_mm),
                  move);
        }
    }
    if (heap_.empty()) throw std::runtime_error("the baseline was asked for a route that does not exist");
    route_.clear();
    for (int tile = to; tile != from; tile -= downs[tiles_[tile].came_by] * width_ + rights[tiles_[tile].came_by])
        route_.push_back(tile);
    std::ranges::reverse(route_);
    return tiles_[to].distance;
}

} // namespace brigade::bench
