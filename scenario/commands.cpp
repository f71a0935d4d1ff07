// Turns a timed command into calls of the world.

#include "commands.hpp"

#include "fault.hpp"
#include "workload.hpp"

#include <algorithm>

namespace brigade::loader {
namespace {

using Action = TimedCommand::Action;

Status staff(World& world, ChainId chain, WorkerId worker, std::uint32_t& next_slot) {
    if (const auto info = world.worker(worker); chain && info && info->chain == chain) return {};
    for (;; ++next_slot) {
        const Result<SlotInfo> slot = world.slot(chain, next_slot);
        if (slot.code() == Code::invalid) return {Code::state, "the chain has no free slot"};
        if (!slot) return slot.status();
        if (!slot->worker && !slot->reserved) return world.command_slot({worker, chain, next_slot});
    }
}

class Giver {
public:
    explicit Giver(Scenario& scenario)
        : scenario_(scenario), world_(scenario.world), command_(scenario.timeline.commands[scenario.timeline.given++]),
          outcomes_(scenario) {}

    Status give() {
        const std::uint32_t subject = command_.subject;
        switch (command_.action) {
        case Action::add_station:
            add_station(scenario_.stations.edit(subject));
            break;
        case Action::add_chain:
            add(scenario_.chains.edit(subject), [&](NamedChain& chain) { return put_up(scenario_, chain); });
            break;
        case Action::add_workers:
            add_workers(scenario_.crews.edit(subject));
            break;
        case Action::remove_workers:
            remove_workers(scenario_.crews.edit(subject));
            break;
        case Action::remove_chain:
            remove(scenario_.chains.edit(subject), &World::remove_chain);
            break;
        case Action::remove_station:
            remove(scenario_.stations.edit(subject), &World::remove_station);
            break;
        case Action::order:
            for (const WorkerId worker : first_of(scenario_.crews.edit(subject))) order(worker);
            break;
        default:
            edit_map(scenario_, command_, outcomes_);
        }
        return outcomes_.failure();
    }

private:
    bool worked(const Status& status) { return outcomes_.worked(status); }

    template <class Thing, class Add>
    void add(Thing& thing, Add add_to_world) {
        if (!worked(thing.id ? Status{Code::state, "it is still there"} : Status{})) return;
        const auto added = add_to_world(thing);
        if (!worked(added.status())) return;
        thing.id = added.value();
        thing.usage.added_at = world_.tick();
    }

    void add_station(NamedStation& named) {
        add(named, [&](NamedStation& station) {
            station.desc.node = node_now(world_, scenario_.nodes[station.node]);
            return world_.add_station(station.desc);
        });
    }

    template <class Thing, class Remove>
    void remove(Thing& thing, Remove remove_from_world) {
        const Usage usage = usage_up_to_now(world_, thing);
        if (!worked((world_.*remove_from_world)(thing.id).status())) return;
        thing.id = {};
        thing.usage = usage;
    }

    void add_workers(Crew& crew) {
        crew.desc.node = node_now(world_, scenario_.nodes[crew.node]);
        for (std::uint32_t added = 0; added < command_.count; ++added) {
            const Result<WorkerId> worker = world_.add_worker(crew.desc);
            if (!worked(worker.status())) continue;
            crew.workers.push_back(worker.value());
            if (command_.job.kind != CrewJob::Kind::none) order(worker.value());
        }
    }

    void remove_workers(Crew& crew) {
        for (WorkerId& worker : first_of(crew))
            if (worked(world_.remove_worker(worker).status())) worker = {};
        std::erase(crew.workers, WorkerId{});
    }

    /// Those whom the game has removed are no longer of the crew.
    std::span<WorkerId> first_of(Crew& crew) const {
        std::erase_if(crew.workers, [&](WorkerId worker) { return !world_.worker(worker); });
        return std::span(crew.workers).first(std::min<std::size_t>(command_.count, crew.workers.size()));
    }

    void order(WorkerId worker) {
        if (const Status status = give_job(scenario_, command_.job, worker, next_slot_); !status)
            outcomes_.worked(status, world_.worker(worker)->cargo);
    }

    Scenario& scenario_;
    World& world_;
    const TimedCommand& command_;
    std::uint32_t next_slot_ = 0;
    Outcomes outcomes_;
};

} // namespace

bool Outcomes::worked(const Status& status, Resource carried) {
    if (status) return true;
    if (status.code == Code::memory) failure_ = status;
    const std::uint32_t position = scenario_.timeline.given - 1;
    std::vector<Refusal>& refusals = scenario_.timeline.refusals;
    if (refusals.empty() || refusals.back().command != position)
        refusals.push_back({position, 0,
                            status.code == Code::state && carried != no_resource
                                ? fmt::format("still carrying {}", quote(scenario_.name_of(carried)))
                                : status.message().c_str()});
    ++refusals.back().times;
    return false;
}

Result<ChainId> put_up(Scenario& scenario, NamedChain& chain) {
    World& world = scenario.world;
    const NamedStation &source = scenario.stations[chain.from], &destination = scenario.stations[chain.to];
    chain.desc.source = source.id;
    chain.desc.destination = destination.id;
    chain.desc.access_node = node_now(world, scenario.nodes[chain.node]);
    if (const auto start = world.node(source.desc.node)) chain.desc.start_mm = start->position_mm;
    if (const auto end = world.node(destination.desc.node)) chain.desc.end_mm = end->position_mm;
    const Result<ChainId> added = world.add_chain(chain.desc);
    if (!added) return added;
    for (const Position& bend : chain.bends_mm)
        if (const Status status = world.bend_chain({added.value(), bend}); !status) return status;
    return added;
}

Status give_job(Scenario& scenario, const CrewJob& job, WorkerId worker, std::uint32_t& next_slot) {
    World& world = scenario.world;
    switch (job.kind) {
    case CrewJob::Kind::haul:
        return world.command_haul({worker, scenario.stations[job.target].id, scenario.stations[job.dropoff].id});
    case CrewJob::Kind::staff:
        return staff(world, scenario.chains[job.target].id, worker, next_slot);
    case CrewJob::Kind::move:
        return world.command_move(worker, node_now(world, scenario.nodes[job.target]));
    case CrewJob::Kind::none:
        break;
    }
    return world.command_idle(worker);
}

Status give_next_command(Scenario& scenario) { return Giver(scenario).give(); }

} // namespace brigade::loader

std::string brigade::Scenario::describe(const TimedCommand& command) const {
    using Action = TimedCommand::Action;
    using loader::quote;
    const std::string_view verb = command.action <= Action::add_workers ? "add" : "remove";
    const std::uint32_t subject = command.subject;
    switch (command.action) {
    case Action::add_road:
    case Action::remove_road:
        return fmt::format("{} {}", verb, quote(roads[subject].name));
    case Action::change_road:
        if (const auto closed = command.change.links.closed)
            return fmt::format("{} {}", *closed ? "close" : "reopen", quote(roads[subject].name));
        return fmt::format("change {}", quote(roads[subject].name));
    case Action::split_road:
        return fmt::format("split {}", quote(roads[subject].name));
    case Action::add_node:
        return fmt::format("add_node {}", quote(nodes[subject].name));
    case Action::remove_node:
        return fmt::format("remove_node {}", quote(nodes[subject].name));
    case Action::set_tiles:
        return fmt::format("set_tile {}", quote(nodes[subject].name));
    case Action::demolish_station:
        return fmt::format("demolish {}", quote(stations[subject].name));
    case Action::add_station:
    case Action::remove_station:
        return fmt::format("{} {}", verb, quote(stations[subject].name));
    case Action::add_chain:
    case Action::remove_chain:
        return fmt::format("{} {}", verb, quote(chains[subject].name));
    case Action::add_workers:
    case Action::remove_workers:
        return fmt::format("{} {}", verb, quote(crews[subject].name));
    case Action::order:
        break;
    }
    constexpr std::array jobs{"stop", "haul", "staff", "move"};
    return fmt::format("order {} to {}", quote(crews[subject].name), jobs[static_cast<std::size_t>(command.job.kind)]);
}
