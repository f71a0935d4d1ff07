#include "entries.hpp"

#include <algorithm>
#include <tuple>

namespace brigade::loader {
namespace {

/// A key that only one verb takes.
struct Detail {
    std::string_view key, verb;
};

constexpr std::array<Detail, 11> details{{{"haul", "order"},
                                          {"staff", "order"},
                                          {"move", "order"},
                                          {"capacity", "change"},
                                          {"length", "change"},
                                          {"speed_percent", "change"},
                                          {"one_way", "change"},
                                          {"distance", "split"},
                                          {"name", "split"},
                                          {"cost", "set_tile"},
                                          {"through", "set_tile"}}};

/// Whether it is `[x, y]`, rather than a list of things.
bool is_bare_tile(const Value& value) {
    return value.type == Value::Type::list && !value.children.empty() && value.children[0].type == Value::Type::number;
}

Ref read_tile(const Value& tile, const Context& context) {
    return is_bare_tile(tile) ? read_tile_ref(tile, context) : read_node_ref(tile, context);
}

Action added_or_removed(Kind kind, bool adds) {
    if (kind == Kind::crew) return adds ? Action::add_workers : Action::remove_workers;
    if (kind == Kind::chain) return adds ? Action::add_chain : Action::remove_chain;
    if (kind == Kind::station) return adds ? Action::add_station : Action::remove_station;
    return adds ? Action::add_road : Action::remove_road;
}

std::pair<Action, Ref> read_subject(std::string_view verb, const Value& name, const Context& context) {
    const auto find = [&](Kind kind) { return context.directory.find(kind, name, context.block).ref; };
    if (verb == "order" || verb == "stop") return {Action::order, find(Kind::crew)};
    if (verb == "demolish") return {Action::demolish_station, find(Kind::station)};
    if (verb == "split") return {Action::split_road, find(Kind::road)};
    if (verb == "change" || verb == "close" || verb == "reopen") return {Action::change_road, find(Kind::road)};
    if (verb == "add_node") return {Action::add_node, find(Kind::node)};
    if (verb == "remove_node") return {Action::remove_node, read_node_ref(name, context)};
    if (verb == "set_tile") return {Action::set_tiles, read_tile(name, context)};
    const Found found =
        context.directory.find({Kind::station, Kind::chain, Kind::crew, Kind::road}, name, context.block);
    return {added_or_removed(found.kind, verb == "add"), found.ref};
}

MapChange read_change(const Value& entry, const Value& verb, const Context& context) {
    MapChange change{.links = read_link_traits(entry)};
    ChangeLink& links = change.links;
    if (verb.key == "change" && !links.capacity && !links.length_mm && !links.speed_percent && !links.direction)
        fail(verb.place, R"(a change needs "capacity", "length", "speed_percent" or "one_way")");
    if (verb.key == "close" || verb.key == "reopen") links.closed = verb.key == "close";
    if (verb.key == "split") change.distance_mm = read_length_mm(entry.require("distance"));
    if (verb.key == "set_tile") change.cost = context.terrain.read_cost(entry.require("cost"));
    return change;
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
    if (!job && verb.key == "order")
        fail(verb.place, R"(an order needs "haul", "staff" or "move"; to end a job, write "stop" for "order")");
    if (job) command.job = read_job(*job, context);
    command.change = read_change(entry, verb, context);
    return command;
}

} // namespace

void read_commands(const Value& entry, const Context& context, Parts& parts) {
    entry.allow_keys({"time",    "stagger",  "add",    "remove", "order",    "stop",        "demolish",
                      "change",  "close",    "reopen", "split",  "add_node", "remove_node", "set_tile",
                      "count",   "haul",     "staff",  "move",   "capacity", "length",      "speed_percent",
                      "one_way", "distance", "name",   "cost",   "through"});
    const Value* verb = entry.one_of({"add", "remove", "order", "stop", "demolish", "change", "close", "reopen",
                                      "split", "add_node", "remove_node", "set_tile"},
                                     "an entry does one thing");
    if (!verb)
        fail(entry.place, R"(this entry does nothing; give it a key such as "add", "remove", "order" or "set_tile")");
    for (const Detail& detail : details)
        if (const Value* given = entry.find(detail.key); given && verb->key != detail.verb)
            fail(given->place, "{} goes with {}, not {}", quote(detail.key), quote(detail.verb), quote(verb->key));
    const bool is_list = verb->type == Value::Type::list && !is_bare_tile(*verb);
    const auto names = is_list ? std::span(verb->children) : std::span(verb, 1);
    if (names.empty()) verb->must_be("a name or a list of names");
    const Value *through = entry.find("through"), *new_node = entry.find("name");
    if (names.size() > 1 && (through || new_node)) verb->must_be("just one here");
    context.allowances.commands.take(verb->place, names.size(), context.copies);

    CommandPlan command = read_shared_part(entry, *verb, context);
    if (new_node)
        parts.nodes.push_back({.place = new_node->place, .name = new_node->text, .position_mm = {}, .is_split = true});
    std::vector<CommandPlan>& timeline = parts.timeline;
    for (const Value& name : names) {
        command.place = name.place;
        std::tie(command.action, command.subject) = read_subject(verb->key, name, context);
        const Action action = command.action;
        if (command.count != unlimited && action != Action::add_workers && action != Action::remove_workers &&
            action != Action::order)
            fail(name.place, R"("count" is for workers, and this is no crew)");
        if (action == Action::set_tiles)
            command.changed_node = through ? read_tile(*through, context) : command.subject;
        if (new_node) command.changed_node = read_node_ref(*new_node, context);
        timeline.push_back(command);
    }
    std::ranges::sort(std::span(timeline).last(names.size()), {}, [](const CommandPlan& listed) {
        return std::tuple(listed.action, listed.place.line, listed.place.column);
    });
}

} // namespace brigade::loader
