#include "report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace brigade::cli {
namespace {

template <class Info>
Info or_zero(const Result<Info>& info) {
    return info ? info.value() : Info{};
}

StationFigures figures_of(const NamedStation& station, const Scenario& scenario) {
    return {.name = station.name,
            .info = or_zero(scenario.world.station(station.id)),
            .workload = scenario.workload(station),
            .input = scenario.name_of(station.desc.input.resource),
            .output = scenario.name_of(station.desc.output.resource)};
}

ChainFigures figures_of(const NamedChain& chain, const Scenario& scenario) {
    return {.name = chain.name,
            .info = or_zero(scenario.world.chain(chain.id)),
            .workload = scenario.workload(chain),
            .input = scenario.name_of(chain.desc.resource)};
}

RefusalFigures figures_of(const Refusal& refusal, const Scenario& scenario) {
    const TimedCommand& command = scenario.timeline.commands[refusal.command];
    return {command.tick, command.line, scenario.describe(command), refusal.times, refusal.cause};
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
    const auto& named = scenario.resources;
    std::vector<Totals> books(named.size() == 0 ? 0 : static_cast<std::size_t>(named[named.size() - 1].id) + 1);
    scenario.world.totals(books);
    std::vector<ResourceFigures> resources;
    resources.reserve(named.size());
    for (const auto& resource : named)
        resources.push_back({resource.name, books[static_cast<std::size_t>(resource.id)]});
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
    report.speed = ratio(timing.ticks, timing.run_seconds);
    report.resources = all_books(scenario);
    report.balanced = std::ranges::all_of(report.resources, &Totals::balanced, &ResourceFigures::books);
    for (const NamedStation& station : scenario.stations) report.stations.push_back(figures_of(station, scenario));
    for (const NamedChain& chain : scenario.chains) report.chains.push_back(figures_of(chain, scenario));
    report.queued_links = queued_links(scenario);
    const Timeline& timeline = scenario.timeline;
    report.commands_given = timeline.given;
    report.commands_pending = timeline.commands.size() - timeline.given;
    for (const Refusal& refusal : timeline.refusals) report.refusals.push_back(figures_of(refusal, scenario));
    return report;
}

} // namespace brigade::cli
