#include "node_names.hpp"

#include <fmt/format.h>

namespace brigade::cli {

NodeNames::NodeNames(const Scenario& scenario) : world_(scenario.world), named_(world_.indices_used().nodes) {
    for (const NamedNode& node : scenario.nodes)
        if (world_.node(node.id) && !named_[node.id.index()]) named_[node.id.index()] = &node;
}

std::string NodeNames::of(NodeId node) const {
    const Result<NodeInfo> info = world_.node(node);
    if (!info) return {};
    if (const NamedNode* named = named_[node.index()]) return named->name;
    const std::uint32_t tile_mm = world_.tile_grid().tile_mm;
    const TileIndex index{static_cast<std::uint32_t>(info->position_mm.x) / tile_mm,
                          static_cast<std::uint32_t>(info->position_mm.z) / tile_mm};
    if (const auto tile = world_.tile(index); tile && tile->node == node)
        return fmt::format("tile {},{}", index.x, index.y);
    return fmt::format("node {}", node.index());
}

} // namespace brigade::cli
