#include "entries.hpp"

#include <algorithm>
#include <limits>

namespace brigade::loader {
namespace {

constexpr std::uint32_t any_count = std::numeric_limits<std::uint32_t>::max();

Ref read_ref(const Value& name, Kind kind, const Context& context) {
    if (kind == Kind::node) return read_node_ref(name, context);
    return context.directory.find(kind, name, context.block).ref;
}

std::optional<Ref> read_optional_ref(const Value& entry, std::string_view key, Kind kind, const Context& context) {
    const Value* name = entry.find(key);
    if (!name) return std::nullopt;
    return read_ref(*name, kind, context);
}

/// `[x, z]`, `[x, y, z]`, or a table with a `position` or a `tile`.
NodePlan read_spot(const Value& spot, const Context& context) {
    if (spot.type != Value::Type::table) return {spot.place, "", read_position(spot)};
    const Value* where = spot.one_of({"position", "tile"}, "a thing is in one place");
    if (where && where->key == "tile") return context.terrain.read_tile(*where);
    return {spot.place, "", read_position(spot.require("position"))};
}

NodePlan read_node(const Value& entry, const Context& context) {
    const bool is_table = entry.type == Value::Type::table;
    if (is_table) entry.allow_keys({"position", "tile", "room"});
    NodePlan node = read_spot(entry, context);
    node.name = entry.key;
    if (is_table) node.room = read_optional_ref(entry, "room", Kind::room, context);
    if (node.room && node.tile) fail(entry.place, "a tile cannot be in a room");
    return node;
}

Found read_link_end(const Value& end, const Context& context) {
    if (end.type != Value::Type::text) return {.ref = read_node_ref(end, context)};
    return context.directory.find_link_end(end, context.block);
}

Direction read_direction(const Value& one_way) {
    if (one_way.text == "reversed") return Direction::b_to_a;
    if (one_way.type != Value::Type::flag) one_way.must_be(R"(true, false or "reversed")");
    return one_way.flag() ? Direction::a_to_b : Direction::both;
}

/// One link for each pair of neighbours in `between`.
void read_links(const Value& entry, const Context& context, Parts& parts) {
    entry.allow_keys({"between", "capacity", "length", "name", "speed_percent", "one_way", "closed"});
    LinkPlan link;
    link.road = read_optional_ref(entry, "name", Kind::road, context);
    if (link.road) parts.roads.push_back({entry.require("name").text});
    const ChangeLink traits = read_link_traits(entry);
    link.desc.capacity = traits.capacity.value_or(link.desc.capacity);
    link.desc.length_mm = traits.length_mm.value_or(link.desc.length_mm);
    link.desc.speed_percent = traits.speed_percent.value_or(link.desc.speed_percent);
    link.desc.direction = traits.direction.value_or(link.desc.direction);
    if (const Value* closed = entry.find("closed")) link.desc.closed = closed->flag();

    constexpr std::string_view expected = R"(two or more nodes, as in ["forest", "yard"])";
    const Value& between = entry.require("between");
    const auto names = between.list(expected);
    if (names.size() < 2) between.must_be(expected);
    context.allowances.links.take(between.place, names.size() - 1, context.copies);

    Found a = read_link_end(names[0], context);
    for (const Value& name : names.subspan(1)) {
        const Found b = read_link_end(name, context);
        link.place = name.place;
        link.a = a.ref;
        link.b = b.ref;
        link.to_next = a.in_next || b.in_next;
        link.to_next_row = a.in_next_row || b.in_next_row;
        parts.links.push_back(link);
        a = b;
    }
}

/// The entries of a table such as `{ log = 2 }`; none if it is absent.
std::span<const Value> read_amounts(const Value* amounts) {
    if (!amounts) return {};
    return amounts->table("resources with their amounts, as in { log = 1 }");
}

/// One side of a station, and the file's name for its resource.
struct Side {
    std::string_view name;
    PortDesc port;
};

Side read_side(const Value* amounts, const Context& context) {
    const auto entries = read_amounts(amounts);
    if (entries.empty()) return {};
    if (entries.size() > 1)
        fail(entries[1].place, "{} lists {} resources; a station has at most one input and one output",
             quote(amounts->key), entries.size());

    const Value& amount = entries[0];
    const auto known = context.resources.find(amount.key_as_name());
    const std::uint32_t number = known ? *known : context.allowances.resources.take(amount.place, 1);
    context.resources.add(amount.key, amount);

    PortDesc port{.resource = static_cast<Resource>(number), .per_cycle = amount.whole(1, most_items)};
    port.capacity = std::max(port.capacity, 2 * port.per_cycle);
    return {amount.key, port};
}

/// Fails unless the key of `amount` is the resource of one of these sides.
void require_side(const Value& amount, std::initializer_list<Side> sides, std::string_view verbs) {
    std::vector<std::string_view> names;
    for (const Side& side : sides)
        if (!side.name.empty()) names.push_back(side.name);
    if (std::ranges::find(names, amount.key) == names.end())
        fail(amount.place, "{} is not a resource that this station {}; {}", quote(amount.key), verbs,
             suggest(amount.key, names));
}

/// Either one number for all of the station's resources, or a table with a number for some of them.
void read_buffer(const Value& buffer, Side& input, Side& output) {
    const bool per_resource = buffer.type == Value::Type::table;
    for (const Value& amount : per_resource ? buffer.table() : std::span(&buffer, 1)) {
        if (per_resource) require_side(amount, {input, output}, "needs or makes");
        const std::uint32_t capacity = amount.whole(1, most_items);
        for (Side* side : {&input, &output}) {
            if (side->name.empty() || (per_resource && side->name != amount.key)) continue;
            if (capacity < side->port.per_cycle)
                fail(amount.place, "a buffer of {} cannot hold the {} {} of one cycle", capacity, side->port.per_cycle,
                     quote(side->name));
            side->port.capacity = capacity;
        }
    }
}

StationPlan read_station(const Value& entry, const Context& context) {
    entry.allow_keys({"at", "needs", "makes", "seconds", "buffer", "stock"});
    StationPlan station{entry.place, entry.key, read_ref(entry.require("at"), Kind::node, context), {}};
    StationDesc& desc = station.desc;

    Side input = read_side(entry.find("needs"), context), output = read_side(entry.find("makes"), context);
    if (input.name.empty() && output.name.empty())
        fail(entry.place, R"(the station {} does nothing; give it "needs", "makes" or both)", quote(entry.key));

    const Value* seconds = entry.find("seconds");
    desc.cycle_ticks =
        seconds ? static_cast<std::uint32_t>(context.clock.read_ticks(*seconds, any_count)) : context.clock.ticks(1000);

    const auto stock = read_amounts(entry.find("stock"));
    for (const Value& amount : stock) {
        require_side(amount, {output}, "makes");
        desc.initial_output = amount.whole(0, most_items);
        output.port.capacity = std::max(output.port.capacity, desc.initial_output);
    }
    if (const Value* buffer = entry.find("buffer")) read_buffer(*buffer, input, output);
    if (desc.initial_output > output.port.capacity)
        fail(stock[0].place, "a stock of {} does not fit the buffer of {}", desc.initial_output, output.port.capacity);

    desc.input = input.port;
    desc.output = output.port;
    return station;
}

Carriage read_carriage(const Value& entry, const Context& context) {
    const Ref from = read_ref(entry.require("from"), Kind::station, context);
    const Value& to = entry.require("to");
    return {to.place, from, read_ref(to, Kind::station, context)};
}

std::uint32_t read_slot_count(const Value& chain) {
    chain.allow_keys({"from", "to", "slots", "seconds", "at", "room", "bends"});
    return chain.require("slots").whole(1, any_count);
}

std::vector<NodePlan> read_bends(const Value* bends, const Context& context) {
    if (!bends) return {};
    constexpr std::string_view expected = "a list of corners, as in [[10, 0], { tile = [4, 7] }]";
    const auto corners = bends->list(expected);
    if (corners.size() > most_bends) fail(bends->place, "a chain can have at most {} bends", most_bends);
    context.allowances.bends.take(bends->place, corners.size(), context.copies);
    std::vector<NodePlan> spots;
    for (const Value& corner : corners) {
        if (corner.type == Value::Type::number) corner.must_be(expected);
        if (corner.type == Value::Type::table) corner.allow_keys({"position", "tile"});
        spots.push_back(read_spot(corner, context));
        spots.back().name = "bend";
    }
    return spots;
}

ChainPlan read_chain(const Value& entry, const Context& context) {
    const std::uint32_t slot_count = read_slot_count(entry);
    context.allowances.slots.take(entry.require("slots").place, slot_count, context.copies);
    const Value* seconds = entry.find("seconds");
    constexpr Tick longest_handoff = 65'535;
    return {.place = entry.place,
            .name = entry.key,
            .carriage = read_carriage(entry, context),
            .access_node = read_optional_ref(entry, "at", Kind::node, context),
            .room = read_optional_ref(entry, "room", Kind::room, context),
            .slot_count = slot_count,
            .handoff_ticks = seconds ? static_cast<std::uint32_t>(context.clock.read_ticks(*seconds, longest_handoff))
                                     : context.clock.ticks(500),
            .bends = read_bends(entry.find("bends"), context)};
}

CrewPlan read_crew(const Value& entry, const Context& context) {
    entry.allow_keys({"name", "count", "at", "speed", "variant", "haul", "staff", "move"});
    CrewPlan crew;
    const Value* job = entry.one_of({"haul", "staff", "move"}, "a worker has one job");
    if (!job || job->key == "move") entry.require("at");
    crew.place = job ? job->place : entry.place;
    if (job) crew.job = read_job(*job, context);
    if (job && job->key == "staff")
        crew.count = read_slot_count(*context.directory.find(Kind::chain, *job, context.block).declaration);
    crew.node = read_optional_ref(entry, "at", Kind::node, context);

    if (const Value* name = entry.find("name")) crew.name = name->text;
    const Value* count = entry.find("count");
    if (count) crew.count = count->whole(0, any_count);
    context.allowances.workers.take(count ? count->place : entry.place, crew.count, context.copies);
    context.allowances.crews.take(entry.place, 1, context.copies);

    const Value* speed = entry.find("speed");
    crew.desc.speed_mm_per_tick = speed ? context.clock.read_mm_per_tick(*speed) : context.clock.mm_per_tick(1400);
    if (const Value* variant = entry.find("variant"))
        crew.desc.variant = static_cast<std::uint8_t>(variant->whole(0, 255));
    return crew;
}

} // namespace

Ref read_node_ref(const Value& node, const Context& context) {
    if (node.type == Value::Type::list) node.must_be("a name in quotes, or a tile as in { tile = [12, 3] }");
    if (node.type != Value::Type::table) return context.directory.find(Kind::node, node, context.block).ref;
    node.allow_keys({"tile"});
    return read_tile_ref(node.require("tile"), context);
}

Ref read_tile_ref(const Value& tile, const Context& context) {
    if (context.block != 0)
        fail(tile.place,
             "in a repeat a tile needs a name: among its own nodes for one in each copy, or else in [nodes]");
    return context.terrain.mention_tile(tile);
}

ChangeLink read_link_traits(const Value& entry) {
    ChangeLink traits;
    if (const Value* capacity = entry.find("capacity")) traits.capacity = capacity->whole(1, any_count);
    if (const Value* length = entry.find("length")) traits.length_mm = read_length_mm(*length);
    if (const Value* speed = entry.find("speed_percent"))
        traits.speed_percent = static_cast<std::uint16_t>(speed->whole(1, 65'535));
    if (const Value* one_way = entry.find("one_way")) traits.direction = read_direction(*one_way);
    return traits;
}

JobPlan read_job(const Value& job, const Context& context) {
    JobPlan plan;
    if (job.key == "haul") {
        job.table(R"(two stations, as in { from = "woodcutter", to = "sawmill" })");
        job.allow_keys({"from", "to"});
        plan.haul = read_carriage(job, context);
    } else if (job.key == "staff") {
        plan.staffed_chain = read_ref(job, Kind::chain, context);
    } else {
        plan.goal_node = read_ref(job, Kind::node, context);
    }
    return plan;
}

Parts read_entries(const Value& table, const Context& context) {
    Parts parts;
    for (const std::string_view room : context.directory.rooms(context.block)) parts.rooms.emplace_back(room);
    for (const Value& entry : table.named_entries("nodes")) parts.nodes.push_back(read_node(entry, context));
    for (const Value& entry : table.listed_entries("links")) read_links(entry, context, parts);
    for (const Value& entry : table.named_entries("stations")) parts.stations.push_back(read_station(entry, context));
    for (const Value& entry : table.named_entries("chains")) parts.chains.push_back(read_chain(entry, context));
    for (const Value& entry : table.listed_entries("workers")) parts.crews.push_back(read_crew(entry, context));
    for (const Value& entry : table.listed_entries("timeline")) read_commands(entry, context, parts);
    return parts;
}

} // namespace brigade::loader
