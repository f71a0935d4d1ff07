#include "logistics/gates.hpp"

namespace brigade::detail {
namespace {

/// Room for more workers than a world can hold is never used, and leaving it out lets the spare room be signed.
std::int32_t usable(std::uint32_t capacity) {
    return static_cast<std::int32_t>(std::min(capacity, 4 * largest_world.workers));
}

} // namespace

Gates::Gates(Memory& memory, const Graph& graph, Waiters& waiters)
    : graph_(graph), waiters_(waiters), spare_(memory), gate_of_(memory), gates_(memory), stirred_(memory),
      fields_(memory, made_, in_use_, first_spare_, queued_) {}

bool Gates::make_room(std::uint32_t lines) {
    const std::uint32_t needed = std::min(in_use_ + lines, graph_.links().count() + 1);
    return needed <= gates_.capacity() || reserve_lines(grown(needed, none));
}

void Gates::clear() {
    for (std::uint32_t link = 0; link < graph_.links().high_mark(); ++link) {
        graph_.links().alive(link) ? open(link) : void(gate_of_.edit(link) = none);
    }
    stirred_.clear();
    made_ = in_use_ = queued_ = 0;
    first_spare_ = none;
}

void Gates::open(std::uint32_t link) {
    spare_.edit(link) = usable(graph_.link(link).capacity);
    gate_of_.edit(link) = none;
}

/// A gate stays in `stirred_` if it is there, and says so to its next link.
void Gates::close(std::uint32_t link) {
    const std::uint32_t index = std::exchange(gate_of_.edit(link), none);
    if (index == none) return;
    gates_.edit(index) = {
        .line = {}, .next_spare = std::exchange(first_spare_, index), .stirred = gates_[index].stirred};
    --in_use_;
}

void Gates::on_capacity_changed(std::uint32_t link, std::uint32_t was) {
    spare_.edit(link) += usable(graph_.link(link).capacity) - usable(was);
    stir(link);
}

void Gates::join(std::uint32_t link, std::uint32_t worker, Tick since, Tick now) {
    waiters_.join(edit_gate(link).line, Requester::worker(worker), since);
    change_queued(link, 1, now);
    stir(link);
}

void Gates::leave(std::uint32_t link, std::uint32_t worker, Tick now) {
    waiters_.leave(edit_gate(link).line, Requester::worker(worker));
    change_queued(link, -1, now);
    ++spare_.edit(link);
}

Gates::Gate& Gates::edit_gate(std::uint32_t link) {
    std::uint32_t& index = gate_of_.edit(link);
    if (index == none) {
        if (first_spare_ == none) gates_.edit(first_spare_ = made_++) = {};
        index = std::exchange(first_spare_, gates_[first_spare_].next_spare);
        gates_.edit(index).link = link;
        ++in_use_;
    }
    return gates_.edit(index);
}

void Gates::stir(std::uint32_t link) {
    const std::uint32_t index = gate_of_[link];
    if (index != none && !std::exchange(gates_.edit(index).stirred, true)) stirred_.push(index);
}

void Gates::change_queued(std::uint32_t link, std::int32_t by, Tick now) {
    Gate& gate = edit_gate(link);
    gate.waited_ticks = waited_ticks(link, now);
    gate.counted_until = now;
    gate.queued += by;
    queued_ += by;
}

std::uint32_t Gates::walkers_on(std::uint32_t link) const {
    return static_cast<std::uint32_t>(usable(graph_.link(link).capacity) - spare_[link]) - queued_at(link);
}

std::uint64_t Gates::waited_ticks(std::uint32_t link, Tick elapsed) const {
    const Gate counted = gate(link);
    return saturating_add(counted.waited_ticks, saturating_multiply(counted.queued, elapsed - counted.counted_until));
}

} // namespace brigade::detail
