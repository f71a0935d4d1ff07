#include "logistics/exchange.hpp"

namespace brigade::detail {
namespace {

/// Whoever has had a grant ranks behind all who have had none, whose ranks are their bits.
constexpr std::uint64_t rank_before_first_grant = std::uint64_t{1} << 32;

} // namespace

Exchange::Exchange(Memory& memory, Ruleset ruleset, Stations& stations, Waiters& waiters)
    : stations_(stations), waiters_(waiters), desks_(memory),
      ranks_{Table<std::uint64_t>(memory), Table<std::uint64_t>(memory)}, wheel_(memory), asks_(memory),
      asked_ports_(memory), sorted_(memory), granted_(memory), by_turns_(ruleset == Ruleset::standard) {}

bool Exchange::reserve(const Capacity& capacity) {
    const std::uint32_t ports = 2 * capacity.stations;
    const std::uint32_t requesters = 2 * capacity.chains + capacity.workers;
    if (by_turns_ && !(ranks_[0].reserve(2 * capacity.chains) && ranks_[1].reserve(2 * capacity.workers))) return false;
    return desks_.reserve(ports) && wheel_.reserve(ports) && asked_ports_.reserve(ports + 1) &&
           asks_.reserve(requesters) && sorted_.reserve_scratch(requesters) && granted_.reserve(requesters);
}

void Exchange::clear() {
    wheel_.clear();
    waiting_ = 0;
}

void Exchange::open(std::uint32_t station) {
    for (const Side side : both_sides) desks_.edit(PortIndex::of(station, side).bits) = {};
}

void Exchange::close(std::uint32_t station, Tick now) {
    for (const Side side : both_sides) {
        Desk& desk = desks_.edit(PortIndex::of(station, side).bits);
        assert(desk.waiting == 0);
        if (std::exchange(desk.wake_at, never) == never) continue;
        wheel_.cancel(2 * stations_.ids().high_mark(), now, [&](std::uint32_t port) { return desks_[port].wake_at; });
    }
}

void Exchange::enrol(Requester who) {
    if (by_turns_) ranks_[who.is_worker()].edit(who.index_and_side()) = who.bits;
}

void Exchange::withdraw(PortIndex port, Requester who) {
    Desk& desk = desks_.edit(port.bits);
    waiters_.leave(desk.line, who);
    --desk.waiting;
    --waiting_;
}

std::span<const Requester> Exchange::serve(Tick now) {
    granted_.clear();
    waiting_ += static_cast<std::uint32_t>(asks_.size());
    serve_lines(now);
    if (!asks_.empty()) {
        count_asks();
        settle_asks(allot(now), now);
    }
    waiting_ -= static_cast<std::uint32_t>(granted_.size());
    return granted_;
}

void Exchange::serve_lines(Tick now) {
    for (const std::uint32_t port : wheel_.take(now, [&](std::uint32_t index) { return desks_[index].wake_at; })) {
        if (desks_[port].wake_at != now) continue;
        Desk& desk = desks_.edit(port);
        desk.wake_at = never;
        for (std::uint32_t left = draw({port}, 0, now); left > 0; --left) grant(desk, waiters_.pop(desk.line));
    }
}

/// Finds how many ask at each port, and whether they came in the order of their ranks, as they mostly do.
void Exchange::count_asks() {
    for (const Ask& ask : asks_) {
        Desk& desk = desks_.edit(ask.port.bits);
        const std::uint64_t asker = rank(ask.who);
        asked_ports_.push_if(desk.asked++ == 0, ask.port);
        desk.out_of_order |= asker < std::exchange(desk.last_rank, asker);
    }
}

/// Gives each port its number of grants, and a part of `sorted_` if it needs one. Returns the length of all the parts.
std::uint32_t Exchange::allot(Tick now) {
    std::uint32_t to_sort = 0;
    for (const PortIndex port : asked_ports_) {
        Desk& desk = desks_.edit(port.bits);
        const std::uint32_t asked = std::exchange(desk.asked, 0);
        desk.left_to_grant = draw(port, asked, now);
        const bool order_matters = by_turns_ || desk.left_to_grant < asked;
        const bool needs_sorting = std::exchange(desk.out_of_order, false) && order_matters;
        desk.last_rank = 0;
        desk.next_sorted = needs_sorting ? to_sort : none;
        to_sort += needs_sorting ? asked : 0;
    }
    asked_ports_.clear();
    return to_sort;
}

void Exchange::settle_asks(std::uint32_t to_sort, Tick now) {
    for (const Ask& ask : asks_) {
        if (desks_[ask.port.bits].next_sorted == none) {
            settle(ask, now);
        } else {
            sorted_[desks_.edit(ask.port.bits).next_sorted++] = {rank(ask.who), ask};
        }
    }
    asks_.clear();
    for (std::uint32_t begin = 0; begin < to_sort;) {
        const std::uint32_t end = desks_[sorted_[begin].ask.port.bits].next_sorted;
        const std::span<RankedAsk> at_port = sorted_.first(end).subspan(begin);
        std::ranges::sort(at_port, {}, &RankedAsk::rank);
        for (const RankedAsk& ranked : at_port) settle(ranked.ask, now);
        begin = end;
    }
}

inline void Exchange::settle(const Ask& ask, Tick now) {
    Desk& desk = desks_.edit(ask.port.bits);
    if (desk.left_to_grant > 0) {
        --desk.left_to_grant;
        grant(desk, ask.who);
    } else {
        waiters_.join(desk.line, ask.who, now);
    }
}

inline void Exchange::grant(Desk& desk, Requester who) {
    if (by_turns_) ranks_[who.is_worker()].edit(who.index_and_side()) = rank_before_first_grant + ++desk.grants;
    granted_.push(who);
}

/// Adds the newcomers to those who wait at a port, and moves as many items for them as the station can.
/// Returns that number. Nothing is available while a line stands, so newcomers never overtake one.
inline std::uint32_t Exchange::draw(PortIndex port, std::uint32_t newcomers, Tick now) {
    Desk& desk = desks_.edit(port.bits);
    Station& station = stations_.edit(port.station());
    const std::uint32_t wanted = desk.waiting + newcomers;
    const std::uint32_t moved = std::min(wanted, station.available(port.side(), station.backlog(now + 1)));
    desk.waiting = wanted - moved;
    station.ports[port.side()].credit += moved;
    station.schedule(now + 1);
    wake_on_supply(port, now);
    if (station.ports[port.opposite().side()].used()) wake_on_supply(port.opposite(), now);
    return moved;
}

/// More cycles never move those already scheduled, so an appointment that stands is still right.
inline void Exchange::wake_on_supply(PortIndex port, Tick now) {
    if (desks_[port.bits].waiting == 0 || desks_[port.bits].wake_at != never) return;
    const Tick supply = stations_[port.station()].next_supply(port.side(), now);
    if (supply == never) return;
    desks_.edit(port.bits).wake_at = supply;
    wheel_.file(port.bits, supply, now);
}

} // namespace brigade::detail
