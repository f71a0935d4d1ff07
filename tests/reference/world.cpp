// The world as a whole, and its graph.

#include "reference/world.hpp"

#include <utility>

namespace brigade::reference {
namespace {

bool within(const Capacity& capacity, const Capacity& limits) {
    return capacity.workers <= limits.workers && capacity.chains <= limits.chains &&
           capacity.stations <= limits.stations && capacity.slots <= limits.slots && capacity.nodes <= limits.nodes &&
           capacity.links <= limits.links;
}

bool is_valid(const GraphLink& link, std::size_t nodes) {
    return link.a < nodes && link.b < nodes && link.a != link.b && link.capacity > 0;
}

bool has_room_for(const Graph& graph, const GraphLink& link) {
    return graph.links_at(link.a) < Graph::most_links_at_a_node && graph.links_at(link.b) < Graph::most_links_at_a_node;
}

bool allows_new_graph(const State& state, std::size_t nodes) {
    bool allowed = true;
    state.workers.for_each([&](const Worker& worker, std::uint32_t) {
        if (worker.intent != Intent::none || worker.goal != none || worker.link != none) allowed = false;
        if (worker.node >= nodes) allowed = false;
    });
    state.chains.for_each([&](const Chain& chain, std::uint32_t) { allowed &= chain.access_node < nodes; });
    state.stations.for_each([&](const Station& station, std::uint32_t) { allowed &= station.node < nodes; });
    return allowed;
}

} // namespace

Result<World> World::create(const WorldDesc& desc) {
    if (!within(desc.limits, largest_world)) return Status{Code::invalid};
    World world;
    world.state_ = {.ruleset = desc.ruleset, .limits = desc.limits, .slot_pool = SlotPool(desc.limits.slots)};
    return world;
}

Status World::reserve(const Capacity& capacity, std::uint32_t /*destinations*/, std::uint32_t /*resources*/) {
    if (!within(capacity, state_.limits)) return {Code::capacity};
    state_.workers.reserve(capacity.workers);
    state_.chains.reserve(capacity.chains);
    state_.stations.reserve(capacity.stations);
    return {};
}

void World::reset() {
    state_.workers.clear();
    state_.chains.clear();
    state_.stations.clear();
    for (Link& link : state_.graph.links()) {
        link.walkers = 0;
        link.queue.clear();
        link.waited_ticks = 0;
    }
    state_.slot_pool = SlotPool(state_.limits.slots);
    state_.ledgers.clear();
    state_.requests_last_tick = 0;
    state_.now = 0;
}

Status World::step(Tick ticks) {
    if (ticks > last_tick - state_.now) return {Code::invalid};
    for (Tick i = 0; i < ticks; ++i) run_tick(state_, requests_);
    return {};
}

Result<NodeId> World::add_node(const NodeDesc& desc) {
    if (state_.graph.nodes().size() == state_.limits.nodes) return Status{Code::capacity};
    return state_.graph.add_node(desc);
}

Result<LinkId> World::add_link(const LinkDesc& desc) {
    Graph& graph = state_.graph;
    const GraphLink link{desc.a.index(), desc.b.index(), desc.capacity, desc.length_mm};
    if (!graph.contains(desc.a) || !graph.contains(desc.b)) return Status{Code::invalid};
    if (!is_valid(link, graph.nodes().size())) return Status{Code::invalid};
    if (graph.links().size() == state_.limits.links || !has_room_for(graph, link)) return Status{Code::capacity};
    return graph.add_link(link);
}

Status World::set_graph(std::span<const NodeDesc> nodes, std::span<const GraphLink> links) {
    if (nodes.size() > state_.limits.nodes || links.size() > state_.limits.links) return {Code::invalid};
    Graph graph(state_.graph.generation() + 1);
    for (const NodeDesc& node : nodes) graph.add_node(node);
    for (const GraphLink& link : links) {
        if (!is_valid(link, nodes.size())) return {Code::invalid};
        if (!has_room_for(graph, link)) return {Code::capacity};
        graph.add_link(link);
    }
    if (!allows_new_graph(state_, nodes.size())) return {Code::state};
    state_.graph = std::move(graph);
    return {};
}

Result<std::uint64_t> World::route_length(RouteQuery& /*query*/, NodeId from, NodeId to) const {
    if (!state_.graph.contains(from) || !state_.graph.contains(to)) return Status{Code::invalid};
    const std::uint64_t length_mm = state_.graph.distances_to(to.index())[from.index()];
    if (length_mm == Graph::no_route) return Status{Code::unreachable};
    return length_mm;
}

Status World::prepare_routes(NodeId destination) const {
    return {state_.graph.contains(destination) ? Code::ok : Code::invalid};
}

} // namespace brigade::reference
