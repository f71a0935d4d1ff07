// Names for what a game has made itself.

#include <brigade/scenario.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

namespace brigade {
namespace {

template <class Entry>
void extend(Roster<Entry>& roster, std::vector<Entry> more) {
    if (more.empty()) return;
    more.insert(more.begin(), roster.begin(), roster.end());
    roster = Roster(std::move(more));
}

/// A world does not list its ids, so they are tried: ever more indices and generations, until all `count` are found
/// or the search grows too long. The top two bits of an id are its `kind`.
template <class Entry, class IsAlive>
std::vector<Entry> unlisted(const Roster<Entry>& roster, std::string_view noun, std::uint64_t kind, std::uint32_t count,
                            IsAlive is_alive) {
    using IdType = decltype(Entry::id);
    std::unordered_set<std::uint32_t> known;
    for (const Entry& entry : roster)
        if (is_alive(entry.id)) known.insert(entry.id.index());

    std::vector<Entry> found;
    std::int64_t tries_left = 100'000'000;
    for (std::uint32_t generations = 1; known.size() < count && tries_left > 0; generations *= 2) {
        for (std::uint32_t index = 0; index < count + 16 * generations && known.size() < count; ++index) {
            if (known.contains(index)) continue;
            for (std::uint64_t generation = 1; generation <= generations && tries_left-- > 0; ++generation) {
                const IdType id{kind << 62 | generation << 32 | (index + 1)};
                if (!is_alive(id)) continue;
                known.insert(index);
                found.push_back({fmt::format("{} {}", noun, index), id});
                break;
            }
        }
    }
    std::ranges::sort(found, {}, [](const Entry& entry) { return entry.id.index(); });
    return found;
}

void list_resources(Scenario& scenario) {
    std::vector<Totals> books(static_cast<std::size_t>(no_resource));
    scenario.world.totals(books);
    std::vector<Named<Resource>> all(scenario.resources.begin(), scenario.resources.end());
    for (const auto& resource : all)
        if (resource.id != no_resource) books[static_cast<std::size_t>(resource.id)] = {};
    for (std::size_t number = 0; number < books.size(); ++number)
        if (books[number].introduced > 0)
            all.push_back({fmt::format("resource {}", number), static_cast<Resource>(number)});
    std::ranges::sort(all, {}, &Named<Resource>::id);
    scenario.resources = Roster(std::move(all));
}

} // namespace

void Scenario::name_the_rest() {
    const Stats stats = world.stats();
    std::vector<Named<NodeId>> more_nodes;
    for (auto index = static_cast<std::uint32_t>(nodes.size()); index < stats.nodes; ++index)
        more_nodes.push_back({fmt::format("node {}", index), world.node_id(index)});
    extend(nodes, std::move(more_nodes));

    auto more_stations =
        unlisted(stations, "station", 3, stats.stations, [&](StationId id) { return world.station(id).ok(); });
    for (NamedStation& station : more_stations) station.desc.cycle_ticks = 0;
    extend(stations, std::move(more_stations));

    auto more_chains = unlisted(chains, "chain", 2, stats.chains, [&](ChainId id) { return world.chain(id).ok(); });
    for (NamedChain& chain : more_chains) chain.desc.handoff_ticks = 0;
    extend(chains, std::move(more_chains));

    const auto is_foreign = [](const NamedStation& station) { return station.desc.cycle_ticks == 0; };
    if (is_bare_world || std::ranges::any_of(stations, is_foreign)) list_resources(*this);
}

std::string Scenario::name_of(Resource resource) const {
    if (resource == no_resource) return {};
    const auto found = std::ranges::lower_bound(resources, resource, {}, &Named<Resource>::id);
    if (found != resources.end() && found->id == resource) return found->name;
    return fmt::format("resource {}", static_cast<unsigned>(resource));
}

} // namespace brigade
