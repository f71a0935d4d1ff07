#include "routing/planning/bisection.hpp"
#include "routing/planning/layout.hpp"

#include <numeric>

namespace brigade::detail {
namespace {

class Dissection {
public:
    Dissection(Memory& memory, Hierarchy& hierarchy)
        : hierarchy_(hierarchy), patches_(memory), bisection_(memory, patches_), order_(memory), leaf_of_patch_(memory),
          next_(memory) {}

    Prepared run(const Graph& graph, Array<Placement>& placements) {
        if (!patches_.build(graph) || !bisection_.reserve() || !order_.resize(patches_.patches.size()) ||
            !leaf_of_patch_.resize(order_.size()) || !hierarchy_.regions.push({})) {
            return Prepared::no_memory;
        }
        std::iota(order_.begin(), order_.end(), 0U);
        widest_cut_ = std::min(front_limit, 64 + 16 * root_rounded_up(graph.links().count()));
        const Prepared divided = divide(0, order_);
        if (divided != Prepared::yes) return divided;
        return list(placements) ? Prepared::yes : Prepared::no_memory;
    }

private:
    // NOLINTNEXTLINE(misc-no-recursion): no deeper than `depth_limit`
    Prepared divide(std::uint32_t region, std::span<std::uint32_t> set) {
        std::uint64_t links = 0, nodes = 0;
        for (const std::uint32_t patch : set) {
            links += patches_.patches[patch].links;
            nodes += patches_.patches[patch].nodes;
        }
        if (links <= leaf_limit && nodes <= leaf_limit) {
            for (const std::uint32_t patch : set) leaf_of_patch_[patch] = region;
            hierarchy_.regions[region].links = static_cast<std::uint16_t>(links);
            return Prepared::yes;
        }
        const Bisection::Cut cut = bisection_.cut(set);
        if (cut.weight / Patches::node_weight > widest_cut_) return Prepared::unsuited;
        Prepared prepared = hierarchy_.divide(region);
        const auto halves = hierarchy_.regions[region].halves;
        if (prepared == Prepared::yes) prepared = divide(halves[0], set.first(cut.first_half));
        return prepared == Prepared::yes ? divide(halves[1], set.subspan(cut.first_half)) : prepared;
    }

    bool list(Array<Placement>& placements) {
        if (!next_.reserve(hierarchy_.regions.size())) return false;
        std::uint32_t total = 0;
        for (const Region& region : hierarchy_.regions) next_.push_in_room(std::exchange(total, total + region.links));
        if (!placements.resize(total)) return false;
        for (std::uint32_t link = 0; link < patches_.patch_of_link.size(); ++link) {
            if (patches_.patch_of_link[link] == none) continue;
            const std::uint32_t leaf = leaf_of_patch_[patches_.patch_of_link[link]];
            placements[next_[leaf]++] = placement(leaf, link);
        }
        return true;
    }

    Hierarchy& hierarchy_;
    Patches patches_;
    Bisection bisection_;
    Array<std::uint32_t> order_, leaf_of_patch_, next_;
    std::uint32_t widest_cut_ = 0;
};

} // namespace

Prepared dissect(Memory& memory, const Graph& graph, Hierarchy& hierarchy, Array<Placement>& placements) {
    return Dissection(memory, hierarchy).run(graph, placements);
}

} // namespace brigade::detail
