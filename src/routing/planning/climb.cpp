#include "routing/planning/climb.hpp"

namespace brigade::detail {

bool Climb::begin(const Graph& graph, const Hierarchy& hierarchy, std::uint32_t node, bool is_goal) {
    const Region& home = hierarchy.regions[hierarchy.homes[node]];
    if (home.parent != none) hierarchy.prefetch_block(hierarchy.regions[home.parent]);
    is_goal_ = is_goal;
    home_depth_ = home.depth;
    place_ = hierarchy.place_at_home(node);
    distances_.clear();
    std::uint32_t* distances = add_rung(hierarchy.homes[node], home);
    if (distances == nullptr) return false;
    distances[place_] = 0;
    home.is_leaf() ? search_leaf(graph, home, hierarchy.leaf_tables(home), distances)
                   : spread(home, hierarchy.fork_tables(home), distances);
    note_nearest_border(home);
    return true;
}

bool Climb::ascend(const Hierarchy& hierarchy) {
    const Rung below = rungs_[depth_];
    const std::uint32_t index = hierarchy.regions[below.region].parent;
    const Region& fork = hierarchy.regions[index];
    const ForkTables tables = hierarchy.fork_tables(fork);
    if (fork.parent != none) hierarchy.prefetch_block(hierarchy.regions[fork.parent]);
    std::uint32_t* distances = add_rung(index, fork);
    if (distances == nullptr) return false;
    const std::uint32_t side = fork.halves[1] == below.region ? 1 : 0,
                        padding = in_whole_lanes(fork.inner) - fork.inner;
    const std::uint32_t* known = distances_.begin() + below.first_border;
    for (std::uint32_t node = 0; node < fork.front(); ++node) {
        // Just before the distances of a border stands one that is endless.
        const auto place = static_cast<std::int16_t>(tables.places[node][side]);
        distances[node < fork.inner ? node : node + padding + 1] = known[place];
    }
    spread(fork, tables, distances);
    note_nearest_border(fork);
    return true;
}

std::uint32_t* Climb::add_rung(std::uint32_t index, const Region& region) {
    const std::uint32_t first = distances_.size() + 1;
    const std::uint32_t first_border = first + (region.is_leaf() ? 0 : in_whole_lanes(region.inner) + 1);
    const std::uint32_t end = first_border + (region.is_leaf() ? region.front() : region.border);
    if (!distances_.extend(end, endless) || !distances_.make_room(in_whole_lanes(region.inner))) return nullptr;
    depth_ = region.depth;
    rungs_[depth_] = {index, first, first_border};
    return distances_.begin() + first;
}

void Climb::note_nearest_border(const Region& region) {
    std::uint32_t nearest = endless;
    for (const std::uint32_t distance : std::span(distances_.begin() + rungs_[depth_].first_border, region.border)) {
        nearest = std::min(nearest, distance);
    }
    nearest_border_ = nearest;
}

void Climb::search_leaf(const Graph& graph, const Region& leaf, const LeafTables& tables, std::uint32_t* distances) {
    const std::uint32_t links = leaf.links;
    std::array<std::array<std::uint32_t, 2>, leaf_limit> costs;
    for (std::uint32_t link = 0; link < links; ++link) costs[link] = costs_of(graph.link(tables.links[link]));
    const std::uint32_t to_a = is_goal_ ? 0 : 1;
    for (std::uint32_t changes = 1, sweep = 0; changes != 0; ++sweep) {
        changes = 0;
        for (std::uint32_t turn = 0; turn < links; ++turn) {
            const std::uint32_t link = sweep % 2 == 0 ? turn : links - 1 - turn;
            const auto [a, b] = tables.ends[link];
            const std::uint32_t at_a = distances[a], at_b = distances[b];
            const std::uint32_t by_b = at_b + costs[link][to_a], by_a = at_a + costs[link][1 - to_a];
            if (by_b >= at_a && by_a >= at_b) continue;
            distances[a] = std::min(at_a, by_b);
            distances[b] = std::min(at_b, by_a);
            ++changes;
        }
    }
    for (std::uint32_t link = is_goal_ ? links : 0; link-- > 0;) {
        const auto [a, b] = tables.ends[link];
        if (distances[a] == distances[b] + costs[link][0]) steps_[a] = static_cast<std::uint8_t>(link);
        if (distances[b] == distances[a] + costs[link][1]) steps_[b] = static_cast<std::uint8_t>(link);
    }
}

/// From the inner nodes to the whole front.
void Climb::spread(const Region& fork, const ForkTables& tables, std::uint32_t* distances) {
    const std::uint32_t inner = fork.inner, front = fork.front(), first_border = in_whole_lanes(inner) + 1;
    if (inner == 0) return;
    // Reading lanes just after writing one of them would stall, so they are read from a copy.
    const std::uint32_t* known =
        std::copy_n(distances, in_whole_lanes(inner), distances_.end()) - in_whole_lanes(inner);
    with_width(fork.wide_spokes, is_goal_ ? tables.inward : tables.outward, [&](const auto* spokes) {
        vectorised([=, unit_mm = fork.unit]() BRIGADE_INLINE {
            const Lanes unit(unit_mm);
            const auto* row = spokes;
            for (std::uint32_t node = 0; node < front; ++node, row += inner) {
                prefetch(row + 512);
                Lanes best(endless);
                for (std::size_t via = 0; via < inner; via += lane_count)
                    best.relax(Lanes(known + via), Lanes(row + via, unit));
                std::uint32_t& distance = distances[node < inner ? node : node - inner + first_border];
                distance = std::min(distance, best.least());
            }
        });
    });
}

} // namespace brigade::detail
