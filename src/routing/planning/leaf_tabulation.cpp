#include "routing/planning/tabulation.hpp"

#include <numeric>

namespace brigade::detail {
namespace {

/// Numbers the nodes of a leaf as they are met.
class Numbering {
public:
    Numbering() { slots_.fill(no_place); }

    std::uint8_t number_of(std::uint32_t node) {
        std::size_t slot = node * 0x9E3779B1U >> (32 - slot_bits);
        while (slots_[slot] != no_place && nodes[slots_[slot]] != node) slot = (slot + 1) % slots_.size();
        if (slots_[slot] == no_place) {
            slots_[slot] = count;
            nodes[count++] = node;
        }
        return static_cast<std::uint8_t>(slots_[slot]);
    }

    std::array<std::uint32_t, leaf_limit> nodes{};
    std::uint16_t count = 0;

private:
    static constexpr std::uint32_t slot_bits = 10;
    std::array<std::uint16_t, 1U << slot_bits> slots_{};
};

} // namespace

bool Tabulation::tabulate_leaf(std::uint32_t index) {
    const auto found = std::ranges::equal_range(placements_, index, {}, leaf_in);
    const std::span<const Placement> links(found.begin(), found.end());
    Sketch sketch;
    sketch_leaf(index, links, sketch);
    Region& leaf = hierarchy_.regions[index];
    const std::size_t stride = in_whole_lanes(leaf.border), nodes = leaf.front();
    if (!matrix_.resize(nodes * stride) || !marks_.resize(nodes * stride)) return false;
    search_leaf(leaf, sketch);
    mark_steps(leaf, sketch);
    if (!push_crossings(leaf, matrix_.begin(), stride)) return false;
    leaf.keeps_crossings = true;
    leaf.wide_crossings = leaf.packer().needs_width(last_crossings(leaf));
    if (!hierarchy_.give_block(index)) return false;

    const LeafTables tables = hierarchy_.leaf_tables(leaf);
    keep_crossings(leaf, tables.crossings);
    std::copy_n(sketch.nodes.begin(), nodes, tables.nodes);
    std::ranges::transform(links, tables.links, link_in);
    std::copy_n(sketch.ends.begin(), links.size(), tables.ends);
    std::uint8_t* step = tables.steps;
    const std::uint32_t* marks = marks_.begin();
    for (std::size_t to = 0, border = leaf.border; to < border; ++to) {
        for (std::size_t from = 0; from < nodes; ++from) *step++ = static_cast<std::uint8_t>(marks[from * stride + to]);
    }
    hierarchy_.share_shape(index);
    leaf.stale = false;
    return true;
}

void Tabulation::sketch_leaf(std::uint32_t index, std::span<const Placement> links, Sketch& sketch) {
    Region& leaf = hierarchy_.regions[index];
    Numbering met;
    leaf.directed = false;
    leaf.unit = 0;
    for (std::size_t at = 0; at < links.size(); ++at) {
        const Link& link = graph_.link(link_in(links[at]));
        sketch.ends[at] = {met.number_of(link.a), met.number_of(link.b)};
        sketch.costs[at] = costs_of(link);
        if (leaf.unit == 0 || link.travel_mm % leaf.unit != 0) leaf.unit = std::gcd(leaf.unit, link.travel_mm);
        leaf.directed = leaf.directed || link.one_way();
    }
    std::array<std::uint8_t, leaf_limit> order{}, renumbered{};
    std::iota(order.data(), order.data() + met.count, std::uint8_t{0});
    std::uint8_t* inner = std::partition(order.data(), order.data() + met.count, [&](std::uint8_t number) {
        return hierarchy_.homes[met.nodes[number]] != index;
    });
    std::ranges::sort(order.data(), inner, {}, [&](std::uint8_t number) { return met.nodes[number]; });
    for (std::uint32_t place = 0; place < met.count; ++place) {
        sketch.nodes[place] = met.nodes[order[place]];
        renumbered[order[place]] = static_cast<std::uint8_t>(place);
    }
    for (LeafEnds& ends : std::span(sketch.ends).first(links.size())) ends = {renumbered[ends[0]], renumbered[ends[1]]};
    leaf.links = static_cast<std::uint16_t>(links.size());
    leaf.border = static_cast<std::uint16_t>(inner - order.data());
    leaf.inner = static_cast<std::uint16_t>(met.count - leaf.border);
}

/// Bellman and Ford's search, to every border node at once. A row of the matrix has the distances from one node.
void Tabulation::search_leaf(const Region& leaf, const Sketch& sketch) {
    const std::size_t stride = in_whole_lanes(leaf.border);
    const std::uint32_t links = leaf.links;
    std::ranges::fill(matrix_, endless);

    for (std::size_t node = 0; node < leaf.border; ++node) matrix_[node * stride + node] = 0;
    vectorised([&, matrix = matrix_.begin(), stride, links]() BRIGADE_INLINE {
        // Distances only fall, so they are settled when their sum stands still.
        std::uint64_t sum = largest_u64;
        for (bool forwards = true;; forwards = !forwards) {
            for (std::uint32_t turn = 0; turn < links; ++turn) {
                const std::uint32_t link = forwards ? turn : links - 1 - turn;
                std::uint32_t *a = matrix + sketch.ends[link][0] * stride, *b = matrix + sketch.ends[link][1] * stride;
                const Lanes there(sketch.costs[link][0]), back(sketch.costs[link][1]);
                for (std::size_t to = 0; to < stride; to += lane_count) {
                    Lanes from_a(a + to), from_b(b + to);
                    from_a.relax(from_b, there);
                    from_b.relax(from_a, back);
                    from_a.store(a + to);
                    from_b.store(b + to);
                }
            }
            steps_ += 4 * stride * links;
            const std::uint64_t before =
                std::exchange(sum, std::accumulate(matrix_.begin(), matrix_.end(), std::uint64_t{0}));
            if (sum == before) break;
        }
    });
}

/// The lowest link is marked last.
void Tabulation::mark_steps(const Region& leaf, const Sketch& sketch) {
    const std::size_t stride = in_whole_lanes(leaf.border);
    std::ranges::fill(marks_, 0);
    vectorised([&, matrix = matrix_.begin(), marks = marks_.begin(), stride,
                links = std::uint32_t{leaf.links}]() BRIGADE_INLINE {
        for (std::uint32_t link = links; link-- > 0;) {
            for (std::uint32_t side = 0; side < 2; ++side) {
                const std::size_t here = sketch.ends[link][side] * stride, next = sketch.ends[link][1 - side] * stride;
                const Lanes cost(sketch.costs[link][side]), mark(link);
                for (std::size_t to = 0; to < stride; to += lane_count) {
                    Lanes steps(marks + here + to);
                    steps.mark_sums(cost, Lanes(matrix + next + to), Lanes(matrix + here + to), mark);
                    steps.store(marks + here + to);
                }
            }
        }
    });
}

} // namespace brigade::detail
