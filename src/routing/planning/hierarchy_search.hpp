#pragma once

#include "routing/planning/climb.hpp"

namespace brigade::detail {

/// Finds routes with a hierarchy that is up to date. It climbs from both ends for the distance, and then walks the
/// route, opening only the regions that it touches to learn which of their nodes lie on some quickest route.
class HierarchySearch {
public:
    explicit HierarchySearch(Memory& memory)
        : start_(memory), goal_(memory), openings_(memory), opened_(memory), waypoints_(memory) {}

    /// For two different nodes. Afterwards `distance` is theirs, or `endless`. Each returns false if memory ran out.
    [[nodiscard]] bool measure(const Graph& graph, const Hierarchy& hierarchy, std::uint32_t from, std::uint32_t to);
    /// The route that was measured last, which must not be endless.
    [[nodiscard]] bool walk(Array<Hop>& hops);

    [[nodiscard]] std::uint32_t distance() const { return distance_; }

private:
    /// A node on some quickest route, as one region knows it.
    struct Waypoint {
        std::uint32_t left; ///< Its distance to the goal.
        std::uint32_t home;
        std::uint16_t place_at_home;
        std::uint16_t place;
    };
    /// The waypoints of a region's front; for a leaf, of its border. They include all that the walk can still reach.
    struct Opening {
        std::uint32_t first = none, end = 0;
        std::uint32_t least_left = 0;
    };
    /// The ways on through one leaf that are quickest, each as its column of steps.
    struct Passage {
        std::uint32_t leaf, place, first_link, count;
        std::array<const std::uint8_t*, leaf_limit + 1> ways;
    };

    void meet();
    bool open(std::uint32_t index, std::uint32_t side);
    void add_inner_waypoints(std::uint32_t index, const Opening& opening);
    void prefetch_below(const Region& region, const Opening& opening) const;
    void prefetch_spokes(const Region& fork, std::span<const Waypoint> border) const;
    bool look_around(std::uint32_t index, std::uint32_t place);
    template <class DistanceTo>
    void consider(std::uint32_t index, std::uint32_t place, DistanceTo distance_to);
    bool set_out();
    void cross(Array<Hop>& hops);
    [[nodiscard]] std::span<const Waypoint> waypoints_of(const Opening& opening) const {
        return {waypoints_.begin() + opening.first, waypoints_.begin() + opening.end};
    }

    const Graph* graph_ = nullptr;
    const Hierarchy* hierarchy_ = nullptr;
    Climb start_, goal_;
    Array<Opening> openings_;
    Array<std::uint32_t> opened_;
    Array<Waypoint> waypoints_;
    std::array<Passage, 2> passages_{};
    std::uint32_t best_ = 0; ///< Which passage has the lowest first link so far.
    Waypoint here_{};
    std::uint32_t distance_ = endless;
};

} // namespace brigade::detail
