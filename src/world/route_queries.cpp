// Asking for routes.

#include "world/refusals.hpp"

#include <brigade/world.hpp>

namespace brigade {

struct detail::RouteScratch {
    explicit RouteScratch(const Memory& from) : memory(from) {}

    /// Made when first needed, so that a query that the tables can answer takes no memory.
    static Result<RouteScratch*> of(RouteQuery& query) {
        if (query.scratch_ != nullptr) return query.scratch_;
        const Result<RouteScratch*> made = create_root<RouteScratch>(query.allocator_);
        if (made) query.scratch_ = made.value();
        return made;
    }

    Memory memory;
    PlanScratch planning{memory};
    List<RouteStep> steps{memory};
    List<std::uint32_t> targets{memory};
};

namespace {

using detail::Found;
using detail::Hop;
using detail::RouteScratch;
using detail::Simulation;

Status check_ends(const Simulation& sim, NodeId from, NodeId to) {
    if (!sim.graph.contains(from)) return detail::unknown(from);
    return sim.graph.contains(to) ? Status{} : detail::unknown(to);
}

template <class Visit>
Status for_each_hop(const Simulation& sim, RouteQuery& query, std::uint32_t from, std::uint32_t to, Visit visit) {
    const detail::Router& router = sim.router;
    if (router.surely_apart(from, to)) return detail::unreachable(to);
    if (router.tabled && router.islands.surely_together(from, to) && router.tables.ready(to)) {
        router.tables.for_each_hop(from, to, visit);
        return {};
    }
    const Result<RouteScratch*> scratch = RouteScratch::of(query);
    if (!scratch) return scratch.status();
    const Found found = router.planner.route(scratch.value()->planning, from, to);
    if (found == Found::yes) std::ranges::for_each(scratch.value()->planning.hops(), visit);
    return status_of(found, to);
}

/// `walk(visit)` calls `visit(hop)` for each step, and returns a status.
template <class Walk>
Result<Route> collect(const Simulation& sim, RouteQuery& query, Walk walk) {
    const Result<RouteScratch*> scratch = RouteScratch::of(query);
    if (!scratch) return scratch.status();
    detail::List<RouteStep>& steps = scratch.value()->steps;
    steps.clear();
    Route route;
    bool enough = true;
    const Status status = walk([&](const Hop& hop) {
        enough = enough && steps.make_room();
        if (!enough) return;
        steps.push({{sim.graph.links().bits(hop.link)}, {sim.graph.nodes().bits(hop.to)}});
        route.length_mm += sim.graph.link(hop.link).length_mm;
        route.travel_mm += sim.graph.link(hop.link).travel_mm;
    });
    if (!status || !enough) return status ? detail::out_of_memory : status;
    route.steps = steps;
    return route;
}

} // namespace

RouteQuery::~RouteQuery() { detail::destroy_root(scratch_); }

Result<Route> World::route(RouteQuery& query, NodeId from, NodeId to) const {
    const Simulation& sim = *simulation_;
    if (const Status status = check_ends(sim, from, to); !status) return status;
    return collect(sim, query, [&](auto visit) { return for_each_hop(sim, query, from.index(), to.index(), visit); });
}

Result<std::uint64_t> World::route_length(RouteQuery& query, NodeId from, NodeId to) const {
    const Simulation& sim = *simulation_;
    if (const Status status = check_ends(sim, from, to); !status) return status;
    std::uint64_t length_mm = 0;
    const auto add = [&](const Hop& hop) { length_mm += sim.graph.link(hop.link).length_mm; };
    if (const Status status = for_each_hop(sim, query, from.index(), to.index(), add); !status) return status;
    return length_mm;
}

Result<bool> World::reachable(RouteQuery& query, NodeId from, NodeId to) const {
    const Simulation& sim = *simulation_;
    if (const Status status = check_ends(sim, from, to); !status) return status;
    if (sim.router.islands.surely_together(from.index(), to.index())) return true;
    const Status status = for_each_hop(sim, query, from.index(), to.index(), [](const Hop& /*hop*/) {});
    if (!status && status.code != Code::unreachable) return status;
    return status.ok();
}

Result<std::size_t> World::nearest(RouteQuery& query, NodeId from, std::span<const NodeId> targets) const {
    const Simulation& sim = *simulation_;
    if (!sim.graph.contains(from)) return detail::unknown(from);
    const Result<RouteScratch*> scratch = RouteScratch::of(query);
    if (!scratch) return scratch.status();
    detail::List<std::uint32_t>& numbers = scratch.value()->targets;
    numbers.clear();
    if (!numbers.reserve(targets.size())) return detail::out_of_memory;
    for (const NodeId target : targets) {
        if (!sim.graph.contains(target)) return detail::unknown(target);
        numbers.push(target.index());
    }
    std::uint32_t position = 0;
    const bool hopeless =
        std::ranges::all_of(numbers, [&](std::uint32_t to) { return sim.router.surely_apart(from.index(), to); });
    const Found found =
        hopeless ? Found::no : sim.router.planner.nearest(scratch.value()->planning, from.index(), numbers, position);
    if (found == Found::no) return Status{Code::unreachable, "no route leads to any of the {} targets", targets.size()};
    if (found == Found::out_of_memory) return detail::out_of_memory;
    return std::size_t{position};
}

Result<Route> World::route_ahead(RouteQuery& query, WorkerId worker) const {
    const Simulation& sim = *simulation_;
    if (!sim.workers.ids().contains(worker.bits)) return detail::stale(worker);
    const detail::Worker& record = sim.workers[worker.index()];
    return collect(sim, query, [&](auto visit) {
        if (!record.under_way()) return Status{};
        std::uint32_t node = end_of_link(sim.graph, record);
        if (sim.router.tabled)
            return record.follows_tables ? for_each_hop(sim, query, node, record.goal, visit) : Status{};
        sim.itineraries.for_each_step(worker.index(), [&](const Hop& hop) {
            node = node != detail::none && sim.graph.allows(node, hop) ? hop.to : detail::none;
            if (node != detail::none) visit(hop);
        });
        return Status{};
    });
}

Status World::prepare_routes() {
    simulation_->router.know_islands();
    return simulation_->router.planner.update() ? Status{} : detail::out_of_memory;
}

Status World::prepare_routes(NodeId destination) {
    if (!simulation_->graph.contains(destination)) return detail::unknown(destination);
    detail::Router& router = simulation_->router;
    if (!router.tabled) return prepare_routes();
    router.know_islands();
    return router.tables.prepare(destination.index()) ? Status{} : detail::out_of_memory;
}

} // namespace brigade
