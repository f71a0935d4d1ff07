#include "routing/planning/layout.hpp"

namespace brigade::detail {
namespace {

/// A hub is in many leaves. Only so many are tried for a new link.
constexpr std::uint32_t holders_tried = 8;

} // namespace

Prepared Rearrangement::run(std::span<const std::uint32_t> changed, Array<Placement>& placements) {
    changed_ = changed;
    leaves_.clear();
    holders_.clear();
    first_holder_.clear();
    kept_.clear();
    bool fits = first_holder_.extend(changed.size(), none);
    for (std::uint32_t position = 0; fits && position < changed.size(); ++position) {
        const std::uint32_t node = changed[position], home = hierarchy_.home_of(node);
        if (home == none) continue;
        fits = find_holders(position, home, hierarchy_.place_at_home(node));
        hierarchy_.homes[node] = none;
    }
    if (!fits || !place_new_links(placements)) return Prepared::no_memory;
    std::ranges::sort(placements);
    for (std::span<Placement> rest = placements; !rest.empty();) {
        const std::span<Placement> links = first_leaf(rest);
        rest = rest.subspan(links.size());
        if (const Prepared divided = divide_if_full(links); divided != Prepared::yes) return divided;
    }
    std::ranges::sort(placements);
    return Prepared::yes;
}

/// Among the changed nodes, or `none`.
std::uint32_t Rearrangement::position_of(std::uint32_t node) const {
    const auto found = std::ranges::lower_bound(changed_, node);
    return found != changed_.end() && *found == node ? static_cast<std::uint32_t>(found - changed_.begin()) : none;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than `depth_limit`
bool Rearrangement::find_holders(std::uint32_t position, std::uint32_t region, std::uint32_t place) {
    const Region& fork = hierarchy_.regions[region];
    if (fork.is_leaf()) return hold(position, region);
    for (std::uint32_t side = 0; side < 2; ++side) {
        const std::uint32_t half = fork.halves[side], below = hierarchy_.fork_tables(fork).places[place][side];
        if (below != no_place && !find_holders(position, half, hierarchy_.regions[half].inner + below)) return false;
    }
    return true;
}

bool Rearrangement::hold(std::uint32_t position, std::uint32_t leaf) {
    if (!holders_.push({leaf, first_holder_[position]})) return false;
    first_holder_[position] = holders_.size() - 1;
    if (hierarchy_.regions[leaf].stale) return true;
    for (std::uint32_t region = leaf; region != none; region = hierarchy_.regions[region].parent) {
        hierarchy_.regions[region].stale = true;
    }
    return leaves_.push(leaf);
}

/// The number of a link may have gone to another since, which can stay if its ends are in the leaf.
bool Rearrangement::keep_links(std::uint32_t leaf, Array<Placement>& placements) {
    const Region& region = hierarchy_.regions[leaf];
    const LeafTables tables = hierarchy_.leaf_tables(region);
    if (!placements.make_room(region.links) || !kept_.make_room(region.links)) return false;
    const auto in_leaf = [&](std::uint32_t node) {
        return std::count(tables.nodes, tables.nodes + region.front(), node) != 0;
    };
    for (const std::uint32_t index : std::span(tables.links, region.links)) {
        if (!graph_.links().has(index) || graph_.link(index).closed) continue;
        const Link& link = graph_.link(index);
        if (position_of(link.a) != none && position_of(link.b) != none) {
            if (!in_leaf(link.a) || !in_leaf(link.b)) continue;
            kept_.push_in_room(index);
        }
        placements.push_in_room(placement(leaf, index));
    }
    return true;
}

bool Rearrangement::place_new_links(Array<Placement>& placements) {
    bool fits = std::ranges::all_of(leaves_, [&](std::uint32_t leaf) { return keep_links(leaf, placements); });
    const std::uint32_t listed = leaves_.size();
    std::ranges::sort(kept_);
    // Links that touch the old graph go first, so that new nodes join the leaves beside them.
    for (const bool held : {true, false}) {
        const std::uint32_t sorted = kept_.size();
        for (std::uint32_t position = 0; position < changed_.size(); ++position) {
            const std::uint32_t node = changed_[position];
            if (!graph_.nodes().has(node)) continue;
            graph_.for_each_link_at(node, [&](std::uint32_t index, const Link& link) {
                if (!fits || link.closed || link.a != node) return;
                const std::uint32_t other = position_of(link.b);
                if (other == none || std::ranges::binary_search(kept_.begin(), kept_.begin() + sorted, index)) return;
                const bool touches = std::min(first_holder_[position], first_holder_[other]) != none;
                if (!held || touches) fits = place(index, position, other, placements);
            });
        }
        std::ranges::sort(kept_);
    }
    // The leaf that took a new island may have had no changed node.
    return fits && (leaves_.size() == listed || keep_links(leaves_.back(), placements));
}

/// `a` and `b` are positions. A leaf that has both ends is best; otherwise one of them comes onto a border.
bool Rearrangement::place(std::uint32_t link, std::uint32_t a, std::uint32_t b, Array<Placement>& placements) {
    const auto put = [&](std::uint32_t leaf) { return placements.push(placement(leaf, link)) && kept_.push(link); };
    const auto latest = [&](std::uint32_t position) {
        std::array<std::uint32_t, holders_tried> leaves{};
        std::uint32_t holder = first_holder_[position];
        for (std::uint32_t& leaf : leaves) {
            leaf = holder == none ? none : holders_[holder].leaf;
            holder = holder == none ? none : holders_[holder].next;
        }
        return leaves;
    };
    const auto of_a = latest(a), of_b = latest(b);
    const std::uint32_t* shared =
        std::find_first_of(of_a.data(), of_a.data() + holders_tried, of_b.begin(), of_b.end());
    if (shared != of_a.data() + holders_tried && *shared != none) return put(*shared);
    if (of_a[0] == none && of_b[0] == none) {
        // A new island goes with the leaf that was used last, or with any.
        std::uint32_t leaf = leaves_.empty() ? 0 : leaves_.back();
        while (!hierarchy_.regions[leaf].is_leaf()) leaf = hierarchy_.regions[leaf].halves[1];
        return hold(a, leaf) && hold(b, leaf) && put(leaf);
    }
    // The end that joins another leaf is one that has none, or else the one that joined a leaf last.
    const bool a_joins = first_holder_[a] > first_holder_[b];
    const std::uint32_t leaf = a_joins ? of_b[0] : of_a[0];
    return hold(a_joins ? a : b, leaf) && put(leaf);
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than `depth_limit`
Prepared Rearrangement::divide_if_full(std::span<Placement> links) {
    if (links.size() <= leaf_limit / 2) return Prepared::yes;
    nodes_.clear();
    if (!nodes_.make_room(2 * links.size())) return Prepared::no_memory;
    for (const Placement placed : links) {
        nodes_.push_in_room(graph_.link(link_in(placed)).a);
        nodes_.push_in_room(graph_.link(link_in(placed)).b);
    }
    nodes_.sort_unique();
    if (links.size() <= leaf_limit && nodes_.size() <= leaf_limit) return Prepared::yes;

    const std::uint32_t leaf = leaf_in(links[0]);
    std::array<std::int64_t, 3> least{INT32_MAX, INT32_MAX, INT32_MAX}, most{INT32_MIN, INT32_MIN, INT32_MIN};
    for (const std::uint32_t node : nodes_) {
        if (hierarchy_.home_of(node) == leaf) hierarchy_.homes[node] = none;
        for (std::uint32_t axis = 0; axis < 3; ++axis) {
            least[axis] = std::min(least[axis], coordinate(graph_, node, axis));
            most[axis] = std::max(most[axis], coordinate(graph_, node, axis));
        }
    }
    const std::uint32_t longest =
        std::ranges::max({0U, 1U, 2U}, {}, [&](std::uint32_t axis) { return most[axis] - least[axis]; });
    std::ranges::sort(links, {}, [&](Placement placed) {
        const Link& link = graph_.link(link_in(placed));
        return std::pair(coordinate(graph_, link.a, longest) + coordinate(graph_, link.b, longest), placed);
    });
    Prepared prepared = hierarchy_.divide(leaf);
    for (std::uint32_t side = 0; side < 2 && prepared == Prepared::yes; ++side) {
        const std::span<Placement> half = side == 0 ? links.first(links.size() / 2) : links.subspan(links.size() / 2);
        for (Placement& placed : half) placed = placement(hierarchy_.regions[leaf].halves[side], link_in(placed));
        prepared = divide_if_full(half);
    }
    return prepared;
}

} // namespace brigade::detail
