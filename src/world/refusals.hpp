#pragma once

// Refusals that several calls share.

#include "world/parts.hpp"

#include <brigade/status.hpp>

namespace brigade::detail {

inline Status unknown(NodeId id) { return {Code::invalid, "the node id {} names no node of this graph", id.bits}; }
inline Status unknown(LinkId id) { return {Code::invalid, "the link id {} names no link of this graph", id.bits}; }
inline Status stale(WorkerId id) { return {Code::stale, "the worker id {} names no living worker", id.bits}; }
inline Status stale(ChainId id) { return {Code::stale, "the chain id {} names no living chain", id.bits}; }
inline Status stale(StationId id) { return {Code::stale, "the station id {} names no living station", id.bits}; }

inline Status no_such_slot(std::uint32_t slot) {
    return {Code::invalid, "slot is {}; it must be below the chain's slot_count", slot};
}

inline Status unreachable(std::uint32_t node) { return {Code::unreachable, "no route leads to node {}", node}; }

inline Status status_of(Found found, std::uint32_t node) {
    if (found == Found::yes) return {};
    return found == Found::no ? unreachable(node) : out_of_memory;
}

inline Status too_costly(TileCost cost) {
    return {Code::invalid, "a tile's cost is {}; it must be at most 10000", cost};
}

inline Status check_tile(const Tiles& tiles, TileIndex tile) {
    if (tiles.count() == 0) return {Code::state, "the world has no tile map"};
    if (tile.x >= tiles.grid.width) return {Code::invalid, "x is {}; it must be below the map's width", tile.x};
    if (tile.y >= tiles.grid.height) return {Code::invalid, "y is {}; it must be below the map's height", tile.y};
    return {};
}

/// Whether `resource`, or with `no_resource` whatever the source makes, can go from one station to the other.
inline Status check_flow(const Stations& stations, StationId from, StationId to, Resource resource) {
    if (!stations.ids().contains(from.bits)) return stale(from);
    if (!stations.ids().contains(to.bits)) return stale(to);
    if (from == to) return {Code::invalid, "both ends are station {}; they must differ", from.index()};
    const Resource made = stations.resource(from.index(), take);
    if (made == no_resource) return {Code::invalid, "station {} has no output to take from", from.index()};
    if (resource != no_resource && resource != made) {
        return {Code::invalid, "resource {} is not the output of the station to take from", number(resource)};
    }
    if (stations.resource(to.index(), put) != made) {
        return {Code::invalid, "resource {} is not the input of the station to put in", number(made)};
    }
    return {};
}

} // namespace brigade::detail
