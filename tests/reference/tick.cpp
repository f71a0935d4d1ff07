#include "reference/tick.hpp"

#include <algorithm>
#include <span>

namespace brigade::reference {
namespace {

// ---- Stations ----

bool can_start(const Station& station) {
    const Port& input = station.input;
    const Port& output = station.output;
    return (!input.used() || input.stock >= input.per_cycle) &&
           (!output.used() || std::uint64_t{output.stock} + output.per_cycle <= output.capacity);
}

void run_station(State& state, Station& station) {
    if (!station.running) {
        if (!can_start(station)) return;
        station.running = true;
        if (station.input.used()) {
            station.input.stock -= station.input.per_cycle;
            state.book(station.input.resource).consumed += station.input.per_cycle;
        }
    }
    if (++station.progress < station.cycle_ticks) return;
    if (station.output.used()) {
        station.output.stock += station.output.per_cycle;
        state.book(station.output.resource).introduced += station.output.per_cycle;
    }
    ++station.cycles;
    station.progress = 0;
    station.running = false;
}

// ---- Chains ----

void fill(Slot& slot, std::uint16_t handoff_ticks) {
    slot.has_item = true;
    slot.timer = handoff_ticks;
}

void pass_items(std::span<Slot> slots, std::uint16_t handoff_ticks) {
    for (std::size_t i = slots.size(); i-- > 0;) {
        Slot& slot = slots[i];
        if (!slot.has_item || !slot.staffed()) continue;
        if (slot.timer > 0) --slot.timer;
        if (slot.timer == 0 && i + 1 < slots.size() && slots[i + 1].accepts_item()) {
            fill(slots[i + 1], handoff_ticks);
            slot.has_item = false;
        }
    }
}

void run_chain(const State& state, Chain& chain, std::uint32_t index, Requests& requests) {
    const auto ask_if = [&](bool asks, ChainEnd& end, Transfer transfer) {
        end.since = asks ? std::min(end.since, state.now) : never;
        if (asks)
            requests.at_stations.push_back({end.station, transfer, end.since, end.last_grant, Requester::chain, index});
    };
    pass_items(chain.slots, chain.handoff_ticks);
    ask_if(chain.slots.back().offers_item(), chain.destination, Transfer::put);
    ask_if(chain.slots.front().accepts_item(), chain.source, Transfer::take);
}

// ---- Workers ----

void arrive(State& state, Worker& worker) {
    worker.goal = none;
    if (worker.intent == Intent::move) {
        worker.intent = Intent::none;
        worker.state = WorkerState::idle;
    } else if (worker.intent == Intent::slot) {
        Slot& slot = state.chains[worker.chain].slots[worker.slot];
        slot.staff = slot.reserved;
        slot.reserved = none;
        worker.state = WorkerState::slot;
    } else {
        worker.haul_phase = worker.haul_phase == HaulPhase::to_pickup ? HaulPhase::at_pickup : HaulPhase::at_dropoff;
        worker.waiting_since = state.now;
    }
}

void travel(State& state, Worker& worker, std::uint32_t index, Requests& requests) {
    std::uint32_t leftover_mm = 0;
    if (worker.walking()) {
        Link& link = state.graph.links()[worker.link];
        const std::uint64_t progress_mm = std::uint64_t{worker.progress_mm} + worker.speed_mm_per_tick;
        if (progress_mm < link.travel_mm) {
            worker.progress_mm = static_cast<std::uint32_t>(progress_mm);
            return;
        }
        leftover_mm = static_cast<std::uint32_t>(progress_mm - link.travel_mm);
        --link.walkers;
        worker.node = link.other_end(worker.node);
        worker.link = none;
        worker.progress_mm = 0;
    }
    if (!state.map_is_fixed && !has_way_on(state, worker, index)) return;
    if (worker.node == worker.goal) {
        arrive(state, worker);
    } else {
        worker.link = state.map_is_fixed ? state.graph.next_link(worker.node, worker.goal) : take_step(state, index);
        worker.queued = true;
        requests.for_links.push_back({index, leftover_mm});
    }
}

void run_worker(State& state, Worker& worker, std::uint32_t index, Requests& requests) {
    if (worker.goal != none && !worker.queued) travel(state, worker, index, requests);
    if (worker.haul_phase == HaulPhase::at_pickup) {
        requests.at_stations.push_back(
            {worker.pickup, Transfer::take, worker.waiting_since, worker.last_pickup_grant, Requester::hauler, index});
    } else if (worker.haul_phase == HaulPhase::at_dropoff) {
        requests.at_stations.push_back(
            {worker.dropoff, Transfer::put, worker.waiting_since, worker.last_dropoff_grant, Requester::hauler, index});
    }
}

// ---- Station grants ----

void grant_to_chain(Chain& chain, Transfer transfer, std::uint32_t number) {
    if (transfer == Transfer::take) {
        fill(chain.slots.front(), chain.handoff_ticks);
    } else {
        chain.slots.back().has_item = false;
    }
    ChainEnd& end = transfer == Transfer::take ? chain.source : chain.destination;
    end.since = never;
    end.last_grant = number;
    ++end.items_moved;
}

void grant_to_hauler(const State& state, Worker& worker, Transfer transfer, std::uint32_t number) {
    if (transfer == Transfer::take) {
        worker.cargo = worker.haul_resource;
        worker.haul_phase = HaulPhase::to_dropoff;
        worker.goal = state.stations[worker.dropoff].node;
        worker.last_pickup_grant = number;
    } else {
        worker.cargo = no_resource;
        worker.haul_phase = HaulPhase::to_pickup;
        worker.goal = state.stations[worker.pickup].node;
        worker.last_dropoff_grant = number;
    }
    worker.waiting_since = never;
}

void serve(State& state, const StationRequest& request) {
    Station& station = state.stations[request.station];
    const bool takes = request.transfer == Transfer::take;
    Port& port = takes ? station.output : station.input;
    if (port.stock == (takes ? 0 : port.capacity)) return;
    port.stock = takes ? port.stock - 1 : port.stock + 1;
    const std::uint32_t number = state.ruleset == Ruleset::standard ? ++port.grants : 0;
    if (request.requester == Requester::chain) {
        grant_to_chain(state.chains[request.index], request.transfer, number);
    } else {
        grant_to_hauler(state, state.workers[request.index], request.transfer, number);
    }
}

// ---- Links ----

void admit(State& state, Link& link) {
    if (link.queue.empty()) return;
    auto head = link.queue.begin();
    for (; head != link.queue.end() && link.walkers < link.capacity; ++head) {
        state.workers[*head].queued = false;
        ++link.walkers;
    }
    link.queue.erase(link.queue.begin(), head);
    link.waited_ticks += link.queue.size();
}

void run_links(State& state, std::span<const LinkRequest> requests) {
    std::vector<Link>& links = state.graph.links();
    for (const LinkRequest& request : requests)
        links[state.workers[request.worker].link].queue.push_back(request.worker);
    for (Link& link : links) admit(state, link);
    if (state.ruleset != Ruleset::standard) return;
    for (const LinkRequest& request : requests) {
        Worker& worker = state.workers[request.worker];
        if (worker.walking()) worker.progress_mm = std::min(request.leftover_mm, links[worker.link].travel_mm - 1);
    }
}

} // namespace

void run_tick(State& state, Requests& requests) {
    requests.at_stations.clear();
    requests.for_links.clear();

    state.stations.for_each([&](Station& station, std::uint32_t) { run_station(state, station); });
    state.chains.for_each([&](Chain& chain, std::uint32_t index) { run_chain(state, chain, index, requests); });
    state.workers.for_each([&](Worker& worker, std::uint32_t index) { run_worker(state, worker, index, requests); });
    std::ranges::sort(requests.at_stations);
    for (const StationRequest& request : requests.at_stations) serve(state, request);
    run_links(state, requests.for_links);

    state.requests_last_tick = requests.at_stations.size() + requests.for_links.size();
    ++state.now;
}

} // namespace brigade::reference
