#include "logistics/traffic.hpp"

#include <array>

namespace brigade::detail {
namespace {

/// Workers are advanced this many at a time: enough for the memory to fetch their records and routes together.
constexpr std::size_t batch_size = 64;

} // namespace

Traffic::Traffic(Memory& memory, Ruleset ruleset, const Graph& graph, Routes& routes, Workers& workers,
                 Waiters& waiters)
    : graph_(graph), routes_(routes), workers_(workers), waiters_(waiters), spare_(memory), gates_(memory),
      wheel_(memory), arrived_(memory), undecided_(memory), stirred_(memory),
      carries_overshoot_(ruleset == Ruleset::standard), fields_(memory, queued_) {}

bool Traffic::reserve(std::uint32_t workers, std::uint32_t links) {
    return wheel_.reserve(workers) && arrived_.reserve(workers) && undecided_.reserve(workers) &&
           spare_.reserve(links) && gates_.reserve(links) && stirred_.reserve(links);
}

void Traffic::clear() {
    for (std::uint32_t link = 0; link < graph_.link_count(); ++link) open(link);
    wheel_.clear();
    stirred_.clear();
    queued_ = 0;
}

void Traffic::open(std::uint32_t link) {
    spare_.edit(link) = capacity(link);
    gates_.edit(link) = {};
}

void Traffic::mend_after_rewind(Tick was, Tick now) {
    const std::uint32_t workers = workers_.ids().high_mark();
    for (const std::uint32_t index : workers_.restored()) {
        if (index >= workers) workers_.edit(index) = {};
    }
    wheel_.rewind(workers_.restored(), workers, was, now, [&](std::uint32_t index) { return appointment(index, now); });
}

void Traffic::send(std::uint32_t index, std::uint32_t goal, Tick now) {
    routes_.want(goal);
    if (workers_[index].stance == Stance::queued) leave_line(index, now);
    if (workers_[index].has_appointment()) {
        workers_.edit(index).goal = goal;
    } else {
        start(workers_.edit(index), index, goal, now, now);
    }
}

void Traffic::stop(std::uint32_t index, Tick now) {
    Worker& worker = workers_.edit(index);
    if (worker.stance == Stance::queued) leave_line(index, now);
    if (worker.stance == Stance::walking) vacate(std::exchange(worker.link, none));
    worker.goal = none;
    if (!worker.has_appointment()) return;
    worker.stance = Stance::standing;
    wheel_.cancel(workers_.ids().high_mark(), now, [&](std::uint32_t other) { return appointment(other, now); });
}

std::span<const std::uint32_t> Traffic::advance(Tick now) {
    const auto due = wheel_.take(now, [&](std::uint32_t index) { return appointment(index, now); });
    const auto batch_at = [&](std::size_t at) {
        const auto rest = due.subspan(std::min(at, due.size()));
        return rest.first(std::min(batch_size, rest.size()));
    };
    arrived_.clear();
    due_count_ = static_cast<std::uint32_t>(due.size());
    for (const std::uint32_t index : batch_at(0)) prefetch(&workers_[index]);
    for (std::size_t at = 0; at < due.size(); at += batch_size) {
        for (const std::uint32_t index : batch_at(at + batch_size)) prefetch(&workers_[index]);
        advance_some(batch_at(at), now);
    }
    return arrived_;
}

inline void Traffic::advance_some(std::span<const std::uint32_t> due, Tick now) {
    struct Passing {
        Worker* worker;
        std::uint64_t way_at;
        std::uint32_t index;
    };
    std::array<Passing, batch_size> passing;
    Passing* passing_end = passing.data();
    for (const std::uint32_t index : due) {
        Worker& worker = workers_.edit(index);
        if (worker.due != static_cast<std::uint32_t>(now) || !worker.has_appointment()) continue;
        if (std::exchange(worker.stance, Stance::standing) == Stance::walking) vacate(std::exchange(worker.link, none));
        if (worker.node == worker.goal) {
            prefetch(&workers_.job(index));
            arrived_.push(index);
        } else {
            *passing_end++ = {&worker, routes_.find_way(worker.node, worker.goal), index};
        }
    }
    asked_ += static_cast<std::uint32_t>(passing_end - passing.data());
    for (const auto& [worker, way_at, index] : std::span(passing.data(), passing_end)) {
        const Exit& exit = routes_.exit(worker->node, way_at);
        worker->link = exit.link;
        // If the link could take everybody who is due on this tick, the order of their coming cannot matter.
        if (--spare_.edit(exit.link) >= static_cast<std::int32_t>(due_count_)) {
            enter(*worker, index, exit.to, exit.length_mm, now);
        } else {
            undecided_.push(index);
        }
    }
}

std::uint32_t Traffic::admit(Tick now) {
    std::uint32_t* contested_end = undecided_.begin();
    for (const std::uint32_t index : undecided_) {
        if (spare_[workers_[index].link] >= 0) {
            enter(index, now);
        } else {
            *contested_end++ = index;
        }
    }
    std::sort(undecided_.begin(), contested_end);
    for (const std::uint32_t index : std::span(undecided_.begin(), contested_end)) {
        Worker& worker = workers_.edit(index);
        worker.stance = Stance::queued;
        waiters_.join(gates_.edit(worker.link).line, Requester::worker(index), now);
        change_queued(worker.link, 1, now);
        stir(worker.link);
    }
    undecided_.clear();

    while (!stirred_.empty()) {
        const std::uint32_t link = stirred_.pop();
        Gate& gate = gates_.edit(link);
        gate.stirred = false;
        const std::int32_t admitted = static_cast<std::int32_t>(gate.queued) + std::min(spare_[link], 0);
        // Whether a link is stirred in vain depends on the order of the wheel, so that must leave no trace.
        if (admitted > 0) change_queued(link, -admitted, now);
        for (std::int32_t left = admitted; left > 0; --left) {
            const Requester first = waiters_.pop(gate.line);
            if (waiters_.place(first).since != now) workers_.edit(first.index()).overshoot_mm = 0;
            enter(first.index(), now);
        }
    }
    return std::exchange(asked_, 0);
}

inline void Traffic::enter(std::uint32_t index, Tick now) {
    Worker& worker = workers_.edit(index);
    const Link& link = graph_.link(worker.link);
    enter(worker, index, link.other_end(worker.node), link.length_mm, now);
}

inline void Traffic::enter(Worker& worker, std::uint32_t index, std::uint32_t far_end, std::uint32_t length_mm,
                           Tick now) {
    const std::uint32_t last_mm = length_mm - 1;
    const std::uint32_t to_last_mm = last_mm - (carries_overshoot_ ? std::min(worker.overshoot_mm, last_mm) : 0);
    const Tick due = now + to_last_mm / worker.speed + 1;
    worker.overshoot_mm = worker.speed - 1 - to_last_mm % worker.speed;
    worker.node = far_end;
    worker.due = static_cast<std::uint32_t>(due);
    worker.stance = Stance::walking;
    wheel_.file(index, due, now);
}

inline void Traffic::vacate(std::uint32_t link) {
    if (spare_.edit(link)++ < 0) stir(link);
}

void Traffic::stir(std::uint32_t link) {
    if (!std::exchange(gates_.edit(link).stirred, true)) stirred_.push(link);
}

void Traffic::change_queued(std::uint32_t link, std::int32_t by, Tick now) {
    Gate& gate = gates_.edit(link);
    gate.waited_ticks = waited_ticks(link, now);
    gate.counted_until = now;
    gate.queued += by;
    queued_ += by;
}

void Traffic::leave_line(std::uint32_t index, Tick now) {
    Worker& worker = workers_.edit(index);
    const std::uint32_t link = std::exchange(worker.link, none);
    waiters_.leave(gates_.edit(link).line, Requester::worker(index));
    change_queued(link, -1, now);
    ++spare_.edit(link);
    worker.stance = Stance::standing;
}

/// Room for more workers than a world can hold is never used, and leaving it out lets `spare_` be signed.
std::int32_t Traffic::capacity(std::uint32_t link) const {
    return static_cast<std::int32_t>(std::min(graph_.link(link).capacity, 4 * largest_world.workers));
}

std::uint32_t Traffic::walkers_on(std::uint32_t link) const {
    return static_cast<std::uint32_t>(capacity(link) - spare_[link]) - gates_[link].queued;
}

std::uint64_t Traffic::waited_ticks(std::uint32_t link, Tick elapsed) const {
    const Gate& gate = gates_[link];
    return saturating_add(gate.waited_ticks, saturating_multiply(gate.queued, elapsed - gate.counted_until));
}

} // namespace brigade::detail
