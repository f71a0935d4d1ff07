#pragma once

// A scenario's `[map]`, and its mentions of tiles.

#include "plan.hpp"

#include <map>

namespace brigade::loader {

class Terrain {
public:
    /// `table` is the `[map]`, if there is one. `named_nodes` is the number of all the nodes that have names.
    Terrain(const Value* table, std::string_view file_name, MapFiles& files, std::uint32_t named_nodes);

    /// A number, "wall", or a key of the legend.
    TileCost read_cost(const Value& cost) const;
    /// From `[x, y]`.
    NodePlan read_tile(const Value& tile) const;
    /// The same, as one of the `unnamed` nodes.
    Ref mention_tile(const Value& tile);

    std::optional<TileMap> map;
    std::vector<NodePlan> unnamed;

private:
    Legend legend_;
    std::map<std::string, TileCost> cost_by_key_;
    std::map<std::string, std::uint32_t> numbers_; ///< Of the `unnamed`, in the whole level.
    std::uint32_t named_nodes_;
};

} // namespace brigade::loader
