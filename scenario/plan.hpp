#pragma once

// A scenario between its file and its world. The loader's stages, in order:
//   parse_toml   text to Values
//   read_plan    Values to a Plan: every key, unit, name and limit is checked, and each repeat stands once
//   expand       a Plan to the Parts of the whole level
//   check        what shows only in the whole level, such as a missing road
//   build        the level to a World

#include "value.hpp"

#include <brigade/scenario.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace brigade::loader {

/// Names a node, station, chain or room by its number in the whole level.
struct Ref {
    std::uint32_t index = 0;  ///< In the first copy of the block that refers to it.
    std::uint32_t stride = 0; ///< What each further copy adds; 0 if all copies mean the same thing.
};

struct NodePlan {
    Place place;
    std::string name;
    Position position_mm;
    std::optional<Ref> room;
};

struct LinkPlan {
    Place place;
    Ref a, b;
    std::uint32_t capacity = unlimited;
    std::uint32_t length_mm = 0;
    /// It leads to that neighbour, so a copy that has none leaves it out.
    bool to_next = false, to_next_row = false;
};

struct StationPlan {
    Place place;
    std::string name;
    Ref node;
    StationDesc desc; ///< All but the node.
};

/// From one station to another.
struct Carriage {
    Place place;
    Ref from, to;
};

struct ChainPlan {
    Place place;
    std::string name;
    Carriage carriage;
    std::optional<Ref> access_node, room;
    std::uint32_t slot_count = 0;
    std::uint32_t handoff_ticks = 0;
};

struct CrewPlan {
    Place place;
    std::string name;
    std::uint32_t count = 1;
    std::optional<Ref> node; ///< Without one, it starts where its job does.
    WorkerDesc desc;         ///< All but the node.
    /// At most one job.
    std::optional<Carriage> haul;
    std::optional<Ref> staffed_chain, goal_node;
};

struct Parts {
    std::vector<std::string> rooms;
    std::vector<NodePlan> nodes;
    std::vector<LinkPlan> links;
    std::vector<StationPlan> stations;
    std::vector<ChainPlan> chains;
    std::vector<CrewPlan> crews;

    // These are for the whole level only.

    Ref access_node_of(const ChainPlan& chain) const {
        return chain.access_node.value_or(stations[chain.carriage.from.index].node);
    }

    /// The nodes that a crew's job takes it to, in order.
    std::vector<Ref> stops_of(const CrewPlan& crew) const {
        if (crew.haul) return {stations[crew.haul->from.index].node, stations[crew.haul->to.index].node};
        if (crew.staffed_chain) return {access_node_of(chains[crew.staffed_chain->index])};
        if (crew.goal_node) return {*crew.goal_node};
        return {};
    }

    Ref start_of(const CrewPlan& crew) const { return crew.node ? *crew.node : stops_of(crew).front(); }
};

/// How the copies of a block are laid out, row by row. The top of the file is a block of one copy with no name.
struct Grid {
    std::string name;
    std::uint32_t copies = 1;
    std::uint32_t columns = 1;
    Position origin_mm;
    Position spacing_mm; ///< x is between columns, and y and z are between rows.
};

struct Block {
    Grid grid;
    Parts parts;
};

struct Settings {
    Ruleset ruleset = Ruleset::standard;
    std::uint32_t ticks_per_second = 30;
    Tick run_ticks = 0;
};

struct Plan {
    Settings settings;
    std::vector<std::string> resources;
    std::vector<Block> blocks;
};

Plan read_plan(const Value& file);
Parts expand(const std::vector<Block>& blocks);
void check(const Plan& plan, const Parts& level);
Scenario build(const Plan& plan, const Parts& level, const LoadOptions& options);

} // namespace brigade::loader
