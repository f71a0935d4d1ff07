#include "report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace brigade::cli {
namespace {

std::string_view name_of(Resource resource, const Scenario& scenario) {
    if (resource == no_resource) return {};
    return scenario.resources[static_cast<std::size_t>(resource)].name;
}

Activity activity_of(const StationInfo& info, const StationDesc& desc) {
    if (info.cycle_progress > 0) return Activity::working;
    const PortDesc &input = desc.input, &output = desc.output;
    if (output.resource != no_resource && output.capacity - info.output_stock < output.per_cycle)
        return Activity::output_full;
    if (input.resource != no_resource && info.input_stock < input.per_cycle) return Activity::no_input;
    return Activity::working;
}

Activity activity_of(const ChainInfo& info) {
    if (info.staffed < info.slot_count) return Activity::short_of_staff;
    if (info.waiting_to_put_since != never) return Activity::output_full;
    if (info.waiting_to_take_since != never) return Activity::no_input;
    return Activity::working;
}

StationFigures figures_of(const NamedStation& station, const Scenario& scenario) {
    const StationInfo info = scenario.world.station(station.id).value();
    return {.name = station.name,
            .info = info,
            .busy = ratio(info.cycles * station.desc.cycle_ticks + info.cycle_progress, scenario.world.tick()),
            .activity = activity_of(info, station.desc),
            .input = name_of(station.desc.input.resource, scenario),
            .output = name_of(station.desc.output.resource, scenario)};
}

ChainFigures figures_of(const NamedChain& chain, const Scenario& scenario) {
    const ChainInfo info = scenario.world.chain(chain.id).value();
    // The last slot is refilled on the tick after it has put its item.
    const Tick ticks_per_item = chain.desc.handoff_ticks + Tick{1};
    return {.name = chain.name,
            .info = info,
            .busy = ratio(info.delivered * ticks_per_item, scenario.world.tick()),
            .activity = activity_of(info),
            .resource = name_of(chain.desc.resource, scenario)};
}

std::vector<LinkFigures> queued_links(const Scenario& scenario) {
    const World& world = scenario.world;
    std::vector<LinkFigures> links;
    for (std::uint32_t index = 0, count = world.stats().links; index < count; ++index) {
        const LinkInfo info = world.link(world.link_id(index)).value();
        if (info.waited_ticks == 0) continue;
        links.push_back({index, scenario.nodes[info.a.index()].name, scenario.nodes[info.b.index()].name, info,
                         ratio(info.waited_ticks, world.tick())});
    }
    std::ranges::sort(links, [](const LinkFigures& x, const LinkFigures& y) {
        return std::pair(y.info.waited_ticks, x.index) < std::pair(x.info.waited_ticks, y.index);
    });
    return links;
}

} // namespace

std::vector<ResourceFigures> all_books(const Scenario& scenario) {
    std::vector<Totals> books(scenario.resources.size());
    scenario.world.totals(books);
    std::vector<ResourceFigures> resources;
    resources.reserve(books.size());
    for (const auto& resource : scenario.resources) resources.push_back({resource.name, books[resources.size()]});
    return resources;
}

Report make_report(const Scenario& scenario, const Timing& timing) {
    const World& world = scenario.world;
    Report report;
    report.tick = world.tick();
    report.ticks_per_second = scenario.ticks_per_second;
    report.checksum = fmt::format("{:016x}", world.checksum());
    report.stats = world.stats();
    report.timing = timing;
    report.speed = ratio(report.tick, timing.run_seconds);
    report.resources = all_books(scenario);
    report.balanced = std::ranges::all_of(report.resources, &Totals::balanced, &ResourceFigures::books);
    for (const NamedStation& station : scenario.stations) report.stations.push_back(figures_of(station, scenario));
    for (const NamedChain& chain : scenario.chains) report.chains.push_back(figures_of(chain, scenario));
    report.queued_links = queued_links(scenario);
    return report;
}

} // namespace brigade::cli
