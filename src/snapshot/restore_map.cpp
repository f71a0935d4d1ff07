#include "snapshot/restorer.hpp"

namespace brigade::detail {

Status Restorer::restore_graph() {
    Graph& graph = sim_.graph;
    const Status status = check_each(graph.node_ids_, "", [&](std::uint32_t index) {
        graph.open_node(index);
        return true;
    });
    if (!status) return status;
    bool all_two_way = true;
    const Status links =
        check_each(graph.link_ids_, "the save is damaged: link {} is impossible", [&](std::uint32_t index) {
            const GraphLink link = graph.link_desc(index);
            if (!graph.nodes().has(link.a) || !graph.nodes().has(link.b) || link.length_mm == 0 ||
                !check_link(link, [&] { return link.length_mm; })) {
                return false;
            }
            graph.attach(index, link);
            sim_.gates.open(index);
            all_two_way &= graph.link(index).two_way();
            return true;
        });
    if (!links) return links;
    if (sim_.router.tabled) sim_.router.know_islands();
    // The tables number nodes and links from 0 with none missing, as the next ones to be added must be too.
    const bool fits_tables = all_two_way && Router::fits_tables(graph.nodes().count(), graph.links().count()) &&
                             graph.nodes().is_dense() && graph.links().is_dense();
    return !sim_.router.tabled || fits_tables ? Status{}
                                              : damaged("the save is damaged: its map is not as plain as it says");
}

Status Restorer::check_tiles() const {
    const Tiles& tiles = sim_.tiles;
    for (std::uint32_t number = 0; number < tiles.count(); ++number) {
        const Tiles::Tile& tile = tiles.rows[number];
        const Position at_mm = tiles.position_mm({number % tiles.grid.width, number / tiles.grid.width});
        if (tile.cost != wall && (tile.cost > largest_tile_cost || !sim_.graph.nodes().has(tile.node) ||
                                  sim_.graph.node(tile.node).position_mm != at_mm)) {
            return damaged("the save is damaged: tile {} is impossible", number);
        }
    }
    return {};
}

Status Restorer::restore_link_lines() {
    Gates& gates = sim_.gates;
    for (std::uint32_t index = 0; index < gates.made_; ++index) {
        Gates::Gate& gate = gates.gates_.edit(index);
        const auto queues_here = [&](Requester who) {
            return who.is_worker() && who.side() == take && sim_.workers.ids().has(who.index()) &&
                   sim_.workers[who.index()].stance == Stance::queued && sim_.workers[who.index()].link == gate.link;
        };
        if (gate.counted_until > sim_.elapsed || !restore_line(gate.line, gate.queued, queues_here)) {
            return damaged("the save is damaged: the line at link {} is impossible", gate.link);
        }
        if (gate.queued > 0) gates.stir(gate.link);
        gates.spare_.edit(gate.link) -= static_cast<std::int32_t>(gate.queued);
        gates.queued_ += gate.queued;
    }
    return {};
}

/// A step is tested when it is about to be taken, so any numbers will do.
Status Restorer::check_routes() const {
    for (std::uint32_t index = 0; !sim_.router.tabled && index < sim_.workers.ids().high_mark(); ++index) {
        const Worker& worker = sim_.workers[index];
        if (sim_.itineraries.has_route(index) && (!worker.under_way() || worker.stance == Stance::blocked)) {
            return damaged("the save is damaged: worker {} has a route and is going nowhere", index);
        }
    }
    return {};
}

Status Restorer::check_bends() const {
    for (std::uint32_t index = 0; index < sim_.chains.ids().high_mark(); ++index) {
        if (sim_.chains.bend_count(index) > (sim_.chains.ids().alive(index) ? most_bends : 0)) {
            return damaged("the save is damaged: chain {} has too many bends", index);
        }
    }
    return {};
}

} // namespace brigade::detail
