// The faults that show only in the whole level. They are found here, before a world of any size is made.

#include "plan.hpp"

#include <numeric>

namespace brigade::loader {
namespace {

/// Which nodes have a route between them.
class Islands {
public:
    explicit Islands(const Parts& level) : parent_(level.nodes.size()) {
        std::iota(parent_.begin(), parent_.end(), std::uint32_t{0});
        for (const LinkPlan& link : level.links) parent_[root(link.a.index)] = root(link.b.index);
    }

    bool joined(Ref a, Ref b) { return root(a.index) == root(b.index); }

private:
    std::uint32_t root(std::uint32_t node) {
        while (parent_[node] != node) node = parent_[node] = parent_[parent_[node]];
        return node;
    }

    std::vector<std::uint32_t> parent_;
};

void check_carriage(const Carriage& carriage, const Plan& plan, const Parts& level) {
    const StationPlan &from = level.stations[carriage.from.index], &to = level.stations[carriage.to.index];
    if (&from == &to) fail(carriage.place, R"("from" and "to" are the same station, {})", quote(to.name));

    const Resource made = from.desc.output.resource, needed = to.desc.input.resource;
    if (made == needed && made != no_resource) return;
    const auto name = [&](Resource resource) {
        return resource == no_resource ? "nothing" : quote(plan.resources[static_cast<std::size_t>(resource)]);
    };
    fail(carriage.place, "there is nothing to carry: {} makes {}, and {} needs {}", quote(from.name), name(made),
         quote(to.name), name(needed));
}

} // namespace

void check(const Plan& plan, const Parts& level) {
    for (const LinkPlan& link : level.links)
        if (link.a.index == link.b.index)
            fail(link.place, "a link cannot lead from {} to itself", quote(level.nodes[link.a.index].name));
    for (const ChainPlan& chain : level.chains) check_carriage(chain.carriage, plan, level);

    Islands islands(level);
    std::vector<std::uint32_t> staff(level.chains.size());
    for (const CrewPlan& crew : level.crews) {
        if (crew.haul) check_carriage(*crew.haul, plan, level);
        if (crew.staffed_chain) {
            const ChainPlan& chain = level.chains[crew.staffed_chain->index];
            const std::uint32_t total = staff[crew.staffed_chain->index] += crew.count;
            if (total > chain.slot_count)
                fail(crew.place, "this makes {} workers for the {} slots of {}", total, chain.slot_count,
                     quote(chain.name));
        }
        const Ref start = level.start_of(crew);
        for (const Ref stop : level.stops_of(crew))
            if (!islands.joined(start, stop))
                fail(crew.place, "no links lead from {} to {}, where these workers must go",
                     quote(level.nodes[start.index].name), quote(level.nodes[stop.index].name));
    }
}

} // namespace brigade::loader
