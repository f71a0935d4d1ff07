// Making the graph, and asking for routes.

#include "world/refusals.hpp"

#include <brigade/world.hpp>

namespace brigade {

struct detail::RouteScratch {
    explicit RouteScratch(const Memory& from) : memory(from) {}

    Memory memory;
    Search search{memory};
};

namespace {

using detail::Graph;
using detail::Simulation;

Status crowded(std::uint32_t node) { return {Code::capacity, "node {} would have more than 65535 links", node}; }

Status check_link(const GraphLink& link) {
    if (link.a == link.b) return {Code::invalid, "both ends of a link are node {}; they must differ", link.a};
    if (link.capacity == 0) return {Code::invalid, "a link at node {} has capacity 0; it must be at least 1", link.a};
    return {};
}

Status check_graph(const Capacity& limits, std::size_t nodes, std::span<const GraphLink> links) {
    if (nodes > limits.nodes) return {Code::invalid, "the graph has more nodes than the limit of {}", limits.nodes};
    if (links.size() > limits.links) {
        return {Code::invalid, "the graph has more links than the limit of {}", limits.links};
    }
    for (const GraphLink& link : links) {
        if (const std::uint32_t end = std::max(link.a, link.b); end >= nodes) {
            return {Code::invalid, "a link ends at node {}, which is not among the nodes", end};
        }
        if (const Status status = check_link(link); !status) return status;
    }
    return {};
}

Status check_links_at_each_node(detail::Memory& memory, std::size_t nodes, std::span<const GraphLink> links) {
    if (links.size() <= Graph::most_links_at_a_node) return {};
    detail::Buffer<std::uint32_t> links_at(memory);
    if (!links_at.reserve(nodes)) return detail::out_of_memory;
    std::ranges::fill(links_at.first(nodes), 0);
    for (const GraphLink& link : links) {
        for (const std::uint32_t end : {link.a, link.b}) {
            if (++links_at[end] > Graph::most_links_at_a_node) return crowded(end);
        }
    }
    return {};
}

Status check_nothing_depends_on_graph(const Simulation& sim, std::size_t nodes_kept) {
    if (const std::uint32_t busy = sim.workers.ids().count() - sim.workers.with_intent(Intent::none); busy > 0) {
        return {Code::state, "{} workers have an order; the graph can be replaced only while all are idle", busy};
    }
    if (nodes_kept >= sim.graph.node_count()) return {};
    std::size_t needed = 0;
    const auto need = [&](std::uint32_t node) { needed = std::max<std::size_t>(needed, node + 1); };
    sim.workers.ids().for_each_alive([&](std::uint32_t index) { need(sim.workers[index].node); });
    sim.stations.ids().for_each_alive([&](std::uint32_t index) { need(sim.stations[index].node); });
    sim.chains.ids().for_each_alive([&](std::uint32_t index) { need(sim.chains.details(index).access_node); });
    if (needed > nodes_kept) return {Code::state, "node {} is in use, and the new graph lacks it", needed - 1};
    return {};
}

} // namespace

Result<NodeId> World::add_node(const NodeDesc& desc) {
    Simulation& sim = *simulation_;
    const std::uint32_t count = sim.graph.node_count();
    if (count == sim.limits.nodes) return Status{Code::capacity, "the world has its limit of {} nodes", count};
    if (!sim.grow(&Capacity::nodes, count + 1)) return detail::out_of_memory;
    if (!simulation_->recording.note(desc)) return detail::out_of_memory;
    sim.beyond_fbs_0_1 = true;
    return sim.graph.node_id(sim.graph.add_node(desc));
}

Result<LinkId> World::add_link(const LinkDesc& desc) {
    Simulation& sim = *simulation_;
    for (const NodeId end : {desc.a, desc.b}) {
        if (!sim.graph.contains(end)) return detail::unknown(end);
    }
    const GraphLink link{desc.a.index(), desc.b.index(), desc.capacity, desc.length_mm};
    if (const Status status = check_link(link); !status) return status;
    const std::uint32_t count = sim.graph.link_count();
    if (count == sim.limits.links) return Status{Code::capacity, "the world has its limit of {} links", count};
    for (const std::uint32_t end : {link.a, link.b}) {
        if (sim.graph.links_at(end) == Graph::most_links_at_a_node) return crowded(end);
    }
    if (!sim.grow(&Capacity::links, count + 1)) return detail::out_of_memory;
    if (!simulation_->recording.note(desc)) return detail::out_of_memory;
    sim.beyond_fbs_0_1 = true;
    sim.traffic.open(sim.graph.add_link(link));
    return sim.graph.link_id(count);
}

Status World::set_graph(std::span<const NodeDesc> nodes, std::span<const GraphLink> links) {
    Simulation& sim = *simulation_;
    if (const Status status = check_graph(sim.limits, nodes.size(), links); !status) return status;
    if (const Status status = check_links_at_each_node(sim.memory, nodes.size(), links); !status) return status;
    if (const Status status = check_nothing_depends_on_graph(sim, nodes.size()); !status) return status;
    if (!sim.reserve(
            {.nodes = static_cast<std::uint32_t>(nodes.size()), .links = static_cast<std::uint32_t>(links.size())})) {
        return detail::out_of_memory;
    }
    if (!simulation_->recording.note_graph(nodes, links)) return detail::out_of_memory;
    sim.graph.clear();
    sim.routes.clear();
    for (const NodeDesc& node : nodes) sim.graph.add_node(node);
    for (const GraphLink& link : links) sim.graph.add_link(link);
    sim.traffic.clear();
    return {};
}

NodeId World::node_id(std::uint32_t index) const { return simulation_->graph.node_id(index); }

LinkId World::link_id(std::uint32_t index) const { return simulation_->graph.link_id(index); }

RouteQuery::~RouteQuery() { detail::destroy_root(scratch_); }

Result<std::uint64_t> World::route_length(RouteQuery& query, NodeId from, NodeId to) const {
    const Simulation& sim = *simulation_;
    for (const NodeId end : {from, to}) {
        if (!sim.graph.contains(end)) return detail::unknown(end);
    }
    std::uint32_t start = from.index(), end = to.index();
    if (!sim.graph.connected(start, end)) return detail::unreachable(end);
    if (sim.routes.ready(end)) return sim.routes.length_mm(start, end);
    if (sim.routes.ready(start)) return sim.routes.length_mm(end, start);

    if (query.scratch_ == nullptr) {
        const auto made = detail::create_root<detail::RouteScratch>(query.allocator_);
        if (!made) return made.status();
        query.scratch_ = made.value();
    }
    detail::Search& search = query.scratch_->search;
    if (!search.reserve(sim.graph.node_count(), sim.graph.link_count())) return detail::out_of_memory;
    search.load(sim.graph);
    if (search.origin() == end) std::swap(start, end);
    search.run(start);
    return search.distance_mm(end);
}

Status World::prepare_routes(NodeId destination) {
    if (!simulation_->graph.contains(destination)) return detail::unknown(destination);
    return simulation_->routes.prepare(destination.index()) ? Status{} : detail::out_of_memory;
}

} // namespace brigade
