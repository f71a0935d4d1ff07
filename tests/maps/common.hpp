#pragma once

#include "helpers/level.hpp"
#include "helpers/saving.hpp"

#include <gmock/gmock.h>

#include <tuple>
#include <vector>

namespace brigade::test {

using testing::ElementsAre;
using testing::IsEmpty;

/// A level, and short words for editing and reading its map.
struct MapTest : testing::Test, Level {
    void change(const ChangeLink& change) { world.change_link(change).or_abort(); }
    void close(LinkId id) { change({.link = id, .closed = true}); }
    void reopen(LinkId id) { change({.link = id, .closed = false}); }
    void remove(LinkId id) { world.remove_link(id).or_abort(); }
    std::vector<Goods> remove(NodeId id) { return goods(world.remove_node(id)); }

    WorkerId walker_from(NodeId start, NodeId goal) {
        const WorkerId id = world.add_worker({.node = start, .speed_mm_per_tick = 100}).value();
        world.command_move(id, goal).or_abort();
        return id;
    }

    WorkerInfo read(WorkerId id) const { return (*this)[id]; }
    LinkInfo read(LinkId id) const { return (*this)[id]; }
    StationInfo read(StationId id) const { return (*this)[id]; }

    using Place = std::tuple<NodeId, LinkId, std::uint32_t>;
    static Place at(NodeId node, LinkId link = {}, std::uint32_t progress_mm = 0) { return {node, link, progress_mm}; }
    Place place(WorkerId id) const { return {read(id).node, read(id).link, read(id).progress_mm}; }

    static std::vector<LinkId> links_of(const Result<Route>& route) {
        std::vector<LinkId> links;
        for (const RouteStep& step : route->steps) links.push_back(step.link);
        return links;
    }
    std::vector<LinkId> route(NodeId from, NodeId to) { return links_of(world.route(query, from, to)); }
    std::vector<LinkId> ahead(WorkerId id) { return links_of(world.route_ahead(query, id)); }

    RouteQuery query;
};

/// Two ways from home to the goal, which workers walk at 100 mm a tick.
///
///     home --first, 1 m-- middle --second, 1 m-- goal
///                            \------detour, 3 m----/
struct Fork : MapTest {
    NodeId middle = node({1000, 0, 0}), goal = node({2000, 0, 0});
    LinkId first = link(home, middle, 1000), second = link(middle, goal, 1000), detour = link(middle, goal, 3000);
};

} // namespace brigade::test
