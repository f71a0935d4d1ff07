// Anybody can write a save, so its scenario is held to the same limits as a scenario file.

#include "attachment.hpp"
#include "limits.hpp"
#include "tile_area.hpp"

#include <algorithm>
#include <set>

namespace brigade::loader {
namespace {

using Action = TimedCommand::Action;

void expect(bool holds, std::string_view otherwise) {
    if (!holds) fail_as_damaged(otherwise);
}

template <class Entry>
const Entry& entry_at(const Roster<Entry>& roster, std::uint32_t position) {
    expect(position < roster.size(), "a timed command names something that it lacks");
    return roster[position];
}

/// Checks what timed commands refer to, and counts what they would make.
class Audit {
public:
    explicit Audit(const Scenario& scenario) : scenario_(scenario) {}

    void check(const TimedCommand& command) {
        check(command.job);
        switch (command.action) {
        case Action::split_road:
            check_node(command.change.node);
            [[fallthrough]];
        case Action::add_road:
        case Action::remove_road:
        case Action::change_road:
            check_road(command.subject);
            return;
        case Action::add_node:
        case Action::remove_node:
            check_node(command.subject);
            return;
        case Action::set_tiles:
            check_tiles({tile_of(command.subject), tile_of(command.change.node)});
            return;
        case Action::add_station:
        case Action::remove_station:
        case Action::demolish_station:
            check_node(entry_at(scenario_.stations, command.subject).node);
            return;
        case Action::add_chain:
        case Action::remove_chain:
            check_chain(command.subject);
            return;
        case Action::add_workers:
            allowances_.workers.take({}, command.count);
            [[fallthrough]];
        case Action::remove_workers:
        case Action::order:
            check_node(entry_at(scenario_.crews, command.subject).node);
            return;
        }
        fail_as_damaged("a timed command is of no known kind");
    }

private:
    void check(const CrewJob& job) {
        expect(job.kind <= CrewJob::Kind::move, "a job is of no known kind");
        if (job.kind == CrewJob::Kind::haul)
            for (const std::uint32_t station : {job.target, job.dropoff}) entry_at(scenario_.stations, station);
        if (job.kind == CrewJob::Kind::staff) entry_at(scenario_.chains, job.target);
        if (job.kind == CrewJob::Kind::move) check_node(job.target);
    }

    void check_node(std::uint32_t position) const { entry_at(scenario_.nodes, position); }

    void check_road(std::uint32_t position) {
        const Road& road = entry_at(scenario_.roads, position);
        allowances_.work.take({}, road.links.size());
        for (const GraphLink& link : road.links) check_node(std::max(link.a, link.b));
    }

    TileIndex tile_of(std::uint32_t position) const {
        const TileIndex tile = entry_at(scenario_.nodes, position).tile.value_or(TileIndex{most_tiles, 0});
        expect(std::max(tile.x, tile.y) < most_tiles, "a timed command sets a tile that cannot exist");
        return tile;
    }

    void check_tiles(const TileArea& area) { allowances_.set_tiles.take({}, area.width, area.height); }

    void check_chain(std::uint32_t position) {
        const NamedChain& chain = entry_at(scenario_.chains, position);
        for (const std::uint32_t station : {chain.from, chain.to}) entry_at(scenario_.stations, station);
        check_node(chain.node);
        expect(chain.bends_mm.size() <= most_bends, "a chain has too many bends");
        if (chains_.insert(position).second) allowances_.slots.take({}, chain.desc.slot_count);
    }

    const Scenario& scenario_;
    Allowances allowances_;
    std::set<std::uint32_t> chains_;
};

void check_resumed(const Scenario& scenario) {
    expect(scenario.ticks_per_second >= 1 && scenario.ticks_per_second <= most_ticks_per_second &&
               scenario.run_ticks <= last_tick,
           "its settings are impossible");
    const auto& resources = scenario.resources;
    expect(std::ranges::adjacent_find(resources, std::ranges::greater_equal{}, &Named<Resource>::id) == resources.end(),
           "its resources are out of order");

    expect(std::ranges::count(resources, no_resource, &Named<Resource>::id) == 0, "a resource has no number");

    const Timeline& timeline = scenario.timeline;
    expect(timeline.given <= timeline.commands.size() &&
               std::ranges::is_sorted(timeline.commands, {}, &TimedCommand::tick),
           "its timeline is out of order");
    for (const Refusal& refusal : timeline.refusals)
        expect(refusal.command < timeline.given, "a command was refused before it was given");
    Audit audit(scenario);
    for (const TimedCommand& command : timeline.commands) audit.check(command);
}

} // namespace

Scenario resume(World world, std::span<const std::byte> attachment) {
    Scenario scenario{.world = std::move(world),
                      .ticks_per_second = default_ticks_per_second,
                      .run_ticks = Tick{default_run_seconds} * default_ticks_per_second};
    scenario.is_bare_world = !read_attachment(attachment, scenario);
    if (scenario.is_bare_world) scenario.game_data.assign(attachment.begin(), attachment.end());
    scenario.name_the_rest();
    check_resumed(scenario);
    return scenario;
}

} // namespace brigade::loader
