// Makes the world of a level that has been checked.

#include "commands.hpp"
#include "limits.hpp"
#include "plan.hpp"

namespace brigade::loader {
namespace {

/// After the checks, only a lack of memory should make the engine refuse.
template <class T>
T take(Result<T> result, Place place) {
    require(result.status(), place);
    return std::move(result).value();
}

template <class Entries>
std::uint32_t count_of(const Entries& entries) {
    return static_cast<std::uint32_t>(entries.size());
}

/// Room 0 is for whatever names none.
std::uint32_t room_number(const std::optional<Ref>& room) { return room ? room->index + 1 : 0; }

Capacity capacity_of(const Parts& level) {
    Capacity capacity{.chains = count_of(level.chains),
                      .stations = count_of(level.stations),
                      .nodes = count_of(level.nodes),
                      .links = count_of(level.links)};
    for (const ChainPlan& chain : level.chains) capacity.slots += chain.slot_count;
    for (const CrewPlan& crew : level.crews) capacity.workers += crew.late ? 0 : crew.count;
    for (const CommandPlan& command : level.timeline)
        if (command.action == Action::add_workers) capacity.workers += command.count;
    return capacity;
}

/// The nodes that workers are sent to, each once.
std::vector<std::uint32_t> destinations_of(const Parts& level) {
    std::vector<std::uint32_t> destinations;
    std::vector<bool> listed(level.nodes.size());
    const auto list = [&](const JobPlan& job, Place place) {
        for (const Ref stop : level.stops_of(job)) {
            if (!listed[stop.index]) destinations.push_back(stop.index);
            listed[stop.index] = true;
        }
        if (std::uint64_t{count_of(destinations)} * level.nodes.size() > most_routes)
            fail(place, "this makes {} destinations among {} nodes; their product can be at most {}",
                 destinations.size(), level.nodes.size(), most_routes);
    };
    for (const CrewPlan& crew : level.crews) list(crew.job, crew.place);
    for (const CommandPlan& command : level.timeline) list(command.job, command.place);
    return destinations;
}

template <class IdType>
Roster<Named<IdType>> numbered(const std::vector<std::string>& names, std::vector<Named<IdType>> entries = {}) {
    for (const std::string& name : names) entries.push_back({name, static_cast<IdType>(entries.size())});
    return Roster(std::move(entries));
}

void add_graph(const Parts& level, Scenario& scenario) {
    std::vector<NodeDesc> nodes;
    std::vector<GraphLink> links;
    nodes.reserve(level.nodes.size());
    links.reserve(level.links.size());
    for (const NodePlan& node : level.nodes) nodes.push_back({node.position_mm, room_number(node.room)});
    for (const LinkPlan& link : level.links)
        if (!level.is_late(link)) links.push_back({link.a.index, link.b.index, link.capacity, link.length_mm});
    require(scenario.world.set_graph(nodes, links), {});

    std::vector<Named<NodeId>> named;
    named.reserve(nodes.size());
    for (const NodePlan& node : level.nodes) named.push_back({node.name, scenario.world.node_id(count_of(named))});
    scenario.nodes = Roster(std::move(named));
}

void list_roads(const Parts& level, Scenario& scenario) {
    std::vector<Road> roads;
    for (const RoadPlan& road : level.roads) {
        roads.push_back({road.name});
        for (const std::uint32_t index : road.links) {
            const LinkPlan& link = level.links[index];
            roads.back().links.push_back(
                {scenario.nodes[link.a.index].id, scenario.nodes[link.b.index].id, link.capacity, link.length_mm});
        }
    }
    scenario.roads = Roster(std::move(roads));
}

void add_stations(const Parts& level, Scenario& scenario) {
    std::vector<NamedStation> stations;
    stations.reserve(level.stations.size());
    for (const StationPlan& station : level.stations) {
        StationDesc desc = station.desc;
        desc.node = scenario.nodes[station.node.index].id;
        const StationId id = station.late ? StationId{} : take(scenario.world.add_station(desc), station.place);
        stations.push_back({station.name, id, desc});
    }
    scenario.stations = Roster(std::move(stations));
}

void add_chains(const Parts& level, Scenario& scenario) {
    const auto position_of = [&](Ref station) {
        return level.nodes[level.stations[station.index].node.index].position_mm;
    };
    std::vector<NamedChain> chains;
    chains.reserve(level.chains.size());
    for (const ChainPlan& chain : level.chains) {
        const NamedStation& source = scenario.stations[chain.carriage.from.index];
        const std::uint32_t access_node = level.access_node_of(chain).index;
        const ChainDesc desc{.source = source.id,
                             .destination = scenario.stations[chain.carriage.to.index].id,
                             .resource = source.desc.output.resource,
                             .slot_count = chain.slot_count,
                             .handoff_ticks = chain.handoff_ticks,
                             .access_node = scenario.nodes[access_node].id,
                             .start_mm = position_of(chain.carriage.from),
                             .end_mm = position_of(chain.carriage.to),
                             .room = room_number(chain.room ? chain.room : level.nodes[access_node].room)};
        const ChainId id = chain.late ? ChainId{} : take(scenario.world.add_chain(desc), chain.place);
        chains.push_back({chain.name, id, desc, chain.carriage.from.index, chain.carriage.to.index});
    }
    scenario.chains = Roster(std::move(chains));
}

CrewJob job_of(const JobPlan& job) {
    if (job.haul) return {CrewJob::Kind::haul, job.haul->from.index, job.haul->to.index};
    if (job.staffed_chain) return {CrewJob::Kind::staff, job.staffed_chain->index};
    if (job.goal_node) return {CrewJob::Kind::move, job.goal_node->index};
    return {};
}

void add_crews(const Parts& level, Scenario& scenario) {
    std::vector<Crew> crews;
    crews.reserve(level.crews.size());
    std::vector<std::uint32_t> next_slots(level.chains.size() + 1); // by chain, and one for any other job
    for (const CrewPlan& crew : level.crews) {
        WorkerDesc desc = crew.desc;
        desc.node = scenario.nodes[level.start_of(crew).index].id;
        crews.push_back({crew.name, std::vector<WorkerId>(crew.late ? 0 : crew.count), desc});
        const CrewJob job = job_of(crew.job);
        std::uint32_t& next_slot = job.kind == CrewJob::Kind::staff ? next_slots[job.target] : next_slots.back();
        for (WorkerId& worker : crews.back().workers) {
            worker = take(scenario.world.add_worker(desc), crew.place);
            if (job.kind != CrewJob::Kind::none) require(give_job(scenario, job, worker, next_slot), crew.place);
        }
    }
    scenario.crews = Roster(std::move(crews));
}

} // namespace

Scenario build(const Plan& plan, const Parts& level, const LoadOptions& options) {
    const std::vector<std::uint32_t> destinations = destinations_of(level);
    const Settings& settings = plan.settings;
    Scenario scenario{.world = take(World::create({.ruleset = settings.ruleset, .allocator = options.allocator}), {}),
                      .ticks_per_second = settings.ticks_per_second,
                      .run_ticks = settings.run_ticks,
                      .resources = numbered<Resource>(plan.resources),
                      .rooms = numbered<std::uint32_t>(level.rooms, {{"", 0}})};
    require(scenario.world.reserve(capacity_of(level), count_of(destinations), count_of(plan.resources)), {});
    add_graph(level, scenario);
    for (const std::uint32_t node : destinations) require(scenario.world.prepare_routes(scenario.nodes[node].id), {});
    list_roads(level, scenario);
    add_stations(level, scenario);
    add_chains(level, scenario);
    add_crews(level, scenario);
    for (const CommandPlan& command : level.timeline)
        scenario.timeline.commands.push_back({command.tick, command.place.line, command.action, command.subject.index,
                                              command.count, job_of(command.job)});
    require(scenario.step(0), {});
    return scenario;
}

} // namespace brigade::loader
