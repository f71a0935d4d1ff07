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
        : scenario_(scenario), world_(scenario.world), position_(scenario.timeline.given++),
          command_(scenario.timeline.commands[position_]) {}

    Status give() {
        const std::uint32_t subject = command_.subject;
        switch (command_.action) {
        case Action::add_road:
            for (const LinkDesc& link : scenario_.roads[subject].links) worked(world_.add_link(link).status());
            break;
        case Action::add_station:
            add(scenario_.stations.edit(subject), &World::add_station);
            break;
        case Action::add_chain:
            add_chain(scenario_.chains.edit(subject));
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
        }
        return failure_;
    }

private:
    bool worked(const Status& status, Resource carried = no_resource) {
        if (status) return true;
        if (status.code == Code::memory) failure_ = status;
        std::vector<Refusal>& refusals = scenario_.timeline.refusals;
        if (refusals.empty() || refusals.back().command != position_)
            refusals.push_back({position_, 0,
                                status.code == Code::state && carried != no_resource
                                    ? fmt::format("still carrying {}", quote(scenario_.name_of(carried)))
                                    : status.message().c_str()});
        ++refusals.back().times;
        return false;
    }

    template <class Thing, class Add>
    void add(Thing& thing, Add add_to_world) {
        if (!worked(thing.id ? Status{Code::state, "it is still there"} : Status{})) return;
        const auto added = (world_.*add_to_world)(thing.desc);
        if (!worked(added.status())) return;
        thing.id = added.value();
        thing.usage.added_at = world_.tick();
    }

    void add_chain(NamedChain& chain) {
        chain.desc.source = scenario_.stations[chain.from].id;
        chain.desc.destination = scenario_.stations[chain.to].id;
        add(chain, &World::add_chain);
    }

    template <class Thing, class Remove>
    void remove(Thing& thing, Remove remove_from_world) {
        const Usage usage = usage_up_to_now(world_, thing);
        if (!worked((world_.*remove_from_world)(thing.id).status())) return;
        thing.id = {};
        thing.usage = usage;
    }

    void add_workers(Crew& crew) {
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
            worked(status, world_.worker(worker)->cargo);
    }

    Scenario& scenario_;
    World& world_;
    std::uint32_t position_;
    const TimedCommand& command_;
    std::uint32_t next_slot_ = 0;
    Status failure_;
};

} // namespace

Status give_job(Scenario& scenario, const CrewJob& job, WorkerId worker, std::uint32_t& next_slot) {
    World& world = scenario.world;
    switch (job.kind) {
    case CrewJob::Kind::haul:
        return world.command_haul({worker, scenario.stations[job.target].id, scenario.stations[job.dropoff].id});
    case CrewJob::Kind::staff:
        return staff(world, scenario.chains[job.target].id, worker, next_slot);
    case CrewJob::Kind::move:
        return world.command_move(worker, scenario.nodes[job.target].id);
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
        return fmt::format("{} {}", verb, quote(roads[subject].name));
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
