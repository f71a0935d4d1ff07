#include "entries.hpp"

#include <algorithm>
#include <tuple>

namespace brigade::loader {
namespace {

Action action_on(const Found& found, const Value& verb, const Value& name) {
    const bool adds = verb.key == "add";
    if (!adds && verb.key != "remove") return Action::order;
    if (found.kind == Kind::crew) return adds ? Action::add_workers : Action::remove_workers;
    if (found.kind == Kind::chain) return adds ? Action::add_chain : Action::remove_chain;
    if (found.kind == Kind::station) return adds ? Action::add_station : Action::remove_station;
    if (!adds) fail(name.place, "{} is a link, and links cannot be removed", quote(name.text));
    return Action::add_road;
}

/// All that the entry's commands have in common.
CommandPlan read_shared_part(const Value& entry, const Value& verb, const Context& context) {
    CommandPlan command;
    command.tick = context.clock.read_moment(entry.require("time"));
    if (const Value* stagger = entry.find("stagger")) {
        if (context.block == 0) fail(stagger->place, R"("stagger" is for the timeline of a repeat)");
        command.stagger = context.clock.read_moment(*stagger);
    }
    if (const Value* count = entry.find("count")) command.count = count->whole(1, context.allowances.workers.most());

    const Value* job = entry.one_of({"haul", "staff", "move"}, "an order gives one job");
    if (job && verb.key != "order")
        fail(job->place, R"({} goes with "order", not {})", quote(job->key), quote(verb.key));
    if (!job && verb.key == "order")
        fail(verb.place, R"(an order needs "haul", "staff" or "move"; to end a job, write "stop" for "order")");
    if (job) command.job = read_job(*job, context);
    return command;
}

} // namespace

void read_commands(const Value& entry, const Context& context, std::vector<CommandPlan>& timeline) {
    entry.allow_keys({"time", "stagger", "add", "remove", "order", "stop", "count", "haul", "staff", "move"});
    const Value* verb = entry.one_of({"add", "remove", "order", "stop"}, "an entry does one thing");
    if (!verb) fail(entry.place, R"(this entry does nothing; give it "add", "remove", "order" or "stop")");
    const auto names = verb->type == Value::Type::list ? std::span(verb->children) : std::span(verb, 1);
    if (names.empty()) verb->must_be("a name or a list of names");
    context.allowances.commands.take(verb->place, names.size(), context.copies);

    CommandPlan command = read_shared_part(entry, *verb, context);
    const bool takes_crews_only = verb->key == "order" || verb->key == "stop";
    const Directory& directory = context.directory;
    for (const Value& name : names) {
        const Found found = takes_crews_only ? directory.find(Kind::crew, name, context.block)
                                             : directory.find({Kind::station, Kind::chain, Kind::crew, Kind::road},
                                                              name, context.block);
        if (command.count != unlimited && found.kind != Kind::crew)
            fail(name.place, R"("count" is for workers, and {} is no crew)", quote(name.text));
        command.place = name.place;
        command.action = action_on(found, *verb, name);
        command.subject = found.ref;
        timeline.push_back(command);
    }
    std::ranges::sort(std::span(timeline).last(names.size()), {}, [](const CommandPlan& listed) {
        return std::tuple(listed.action, listed.place.line, listed.place.column);
    });
}

} // namespace brigade::loader
