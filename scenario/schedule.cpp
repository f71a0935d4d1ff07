// Puts the timeline of the whole level in order. A thing that it adds before it removes it is late.

#include "plan.hpp"

#include <algorithm>

namespace brigade::loader {
namespace {

void schedule_for_crew(CommandPlan& command, CrewPlan& crew) {
    if (command.action == Action::remove_workers) crew.late = false;
    if (command.action != Action::add_workers) return;
    command.job = crew.job;
    // An `add` with a count only reinforces the crew.
    if (command.count != unlimited) return;
    command.count = crew.count;
    crew.late = true;
}

} // namespace

void schedule(Parts& level) {
    for (std::uint32_t index = 0; index < level.links.size(); ++index)
        if (const auto& road = level.links[index].road) level.roads[road->index].links.push_back(index);
    std::vector<std::uint32_t> named_crews;
    for (std::uint32_t index = 0; index < level.crews.size(); ++index)
        if (!level.crews[index].name.empty()) named_crews.push_back(index);

    for (std::size_t position = 0; position < level.timeline.size(); ++position)
        level.timeline[position].rank = position;
    std::ranges::sort(level.timeline, {},
                      [](const CommandPlan& command) { return std::pair(command.tick, command.rank); });
    // Backwards, so that the earliest command has the last word.
    for (std::size_t position = level.timeline.size(); position-- > 0;) {
        CommandPlan& command = level.timeline[position];
        std::uint32_t& subject = command.subject.index;
        switch (command.action) {
        case Action::add_road:
        case Action::remove_road:
            level.roads[subject].late = command.action == Action::add_road;
            break;
        case Action::split_road:
            level.nodes[command.changed_node.index].late = true;
            break;
        case Action::add_node:
        case Action::remove_node:
            level.nodes[subject].late = command.action == Action::add_node;
            break;
        case Action::change_road:
        case Action::set_tiles:
            break;
        case Action::demolish_station:
        case Action::add_station:
        case Action::remove_station:
            level.stations[subject].late = command.action == Action::add_station;
            break;
        case Action::add_chain:
        case Action::remove_chain:
            level.chains[subject].late = command.action == Action::add_chain;
            break;
        default:
            subject = named_crews[subject];
            schedule_for_crew(command, level.crews[subject]);
        }
    }
}

} // namespace brigade::loader
