#include "routing/search.hpp"

#include <functional>

namespace brigade::detail {
namespace {

// A route has fewer than 2^16 links, each shorter than 2^32, so a distance and a node share one word.
constexpr int node_bits = 16;

/// The nodes that are reached but not yet left, nearest first. Those found in order of distance, which on an even
/// grid is all of them, go through a plain queue and never pay for the heap.
class Frontier {
public:
    Frontier(std::uint64_t* queue, std::uint64_t* heap) : front_(queue), back_(queue), heap_(heap), heap_end_(heap) {}

    [[nodiscard]] bool empty() const { return front_ == back_ && heap_ == heap_end_; }

    void push(std::uint64_t distance, std::uint32_t node) {
        const std::uint64_t entry = distance << node_bits | node;
        if (front_ == back_ || distance >= back_[-1] >> node_bits) {
            *back_++ = entry;
        } else {
            *heap_end_++ = entry;
            std::push_heap(heap_, heap_end_, std::greater{});
        }
    }

    std::pair<std::uint64_t, std::uint32_t> pop() {
        std::uint64_t entry = 0;
        if (heap_ == heap_end_ || (front_ != back_ && *front_ < *heap_)) {
            entry = *front_++;
        } else {
            std::pop_heap(heap_, heap_end_, std::greater{});
            entry = *--heap_end_;
        }
        return {entry >> node_bits, static_cast<std::uint32_t>(entry % (1U << node_bits))};
    }

private:
    std::uint64_t* front_;
    std::uint64_t* back_;
    std::uint64_t* heap_;
    std::uint64_t* heap_end_;
};

} // namespace

bool Search::reserve(std::uint32_t nodes, std::uint32_t links) {
    // A link can improve the distance of only the end that is left second, so it adds at most one entry.
    return first_exit_.reserve(nodes + 1) && exits_.reserve(2 * std::uint64_t{links}) && distances_.reserve(nodes) &&
           ways_.reserve(nodes) && in_order_.reserve_scratch(links + 1) && heap_.reserve_scratch(links + 1);
}

void Search::load(const Graph& graph) {
    if (fingerprint_ == graph.fingerprint()) return;
    fingerprint_ = graph.fingerprint();
    node_count_ = graph.nodes().count();
    assert(node_count_ <= 1U << node_bits);
    most_exits_ = 1;
    first_exit_[0] = 0;
    for (std::uint32_t node = 0; node < node_count_; ++node) {
        std::uint32_t exits = 0;
        graph.for_each_link_at(node, [&](std::uint32_t /*index*/, const Link& /*link*/) { ++exits; });
        first_exit_[node + 1] = first_exit_[node] + exits;
        most_exits_ = std::max(most_exits_, exits);
        ways_[node] = 0;
    }
    // Exits are in order of link number, which makes the lowest way the tie-break that the rules ask for.
    for (std::uint32_t index = 0; index < graph.links().count(); ++index) {
        const Link& link = graph.link(index);
        exits_[first_exit_[link.a] + ways_[link.a]++] = {link.b, link.travel_mm, index};
        exits_[first_exit_[link.b] + ways_[link.b]++] = {link.a, link.travel_mm, index};
    }
}

void Search::run(std::uint32_t origin) {
    const std::span<std::uint64_t> distances = distances_.first(node_count_);
    std::ranges::fill(distances, largest_u64);
    distances[origin] = 0;
    Frontier frontier(in_order_.data(), heap_.data());
    frontier.push(0, origin);
    while (!frontier.empty()) {
        const auto [distance, node] = frontier.pop();
        if (distance != distances[node]) continue;
        // Lengths are positive, so the neighbours that are nearer the origin all have their final distance.
        std::uint32_t way = 0;
        const std::uint32_t first = first_exit_[node];
        for (std::uint32_t at = first_exit_[node + 1]; at-- > first;) {
            const Exit& exit = exits_[at];
            const std::uint64_t known = distances[exit.to];
            way = known == distance - exit.travel_mm && known < distance ? at - first : way;
            if (distance + exit.travel_mm < known) {
                distances[exit.to] = distance + exit.travel_mm;
                frontier.push(distance + exit.travel_mm, exit.to);
            }
        }
        ways_[node] = static_cast<std::uint16_t>(way);
    }
}

} // namespace brigade::detail
