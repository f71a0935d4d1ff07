#include "entries.hpp"
#include "plan.hpp"

#include <limits>

namespace brigade::loader {
namespace {

Ruleset read_ruleset(const Value& name) {
    if (name.word() == "standard") return Ruleset::standard;
    if (name.text == "fbs_0_1") return Ruleset::fbs_0_1;
    fail(name.place, "unknown ruleset {}; {}", quote(name.text), suggest(name.text, {"standard", "fbs_0_1"}));
}

Settings read_settings(const Value& file) {
    Settings settings;
    if (const Value* ruleset = file.find("ruleset")) settings.ruleset = read_ruleset(*ruleset);
    if (const Value* rate = file.find("ticks_per_second"))
        settings.ticks_per_second = rate->whole(1, most_ticks_per_second);

    const Clock clock(settings.ticks_per_second);
    const Value* seconds = file.find("run_seconds");
    settings.run_ticks = seconds ? clock.read_ticks(*seconds, last_tick) : clock.ticks(1000 * default_run_seconds);
    return settings;
}

Grid read_grid(const Value& repeat, Allowances& allowances) {
    repeat.allow_keys(
        {"count", "columns", "origin", "spacing", "nodes", "links", "stations", "chains", "workers", "timeline"});
    Grid grid;
    grid.name = repeat.key_as_name();
    const Value& count = repeat.require("count");
    grid.copies = count.whole(1, std::numeric_limits<std::uint32_t>::max());
    allowances.copies.take(count.place, grid.copies);

    const Value* columns = repeat.find("columns");
    grid.columns = columns ? columns->whole(1, grid.copies) : grid.copies;
    if (const Value* origin = repeat.find("origin")) grid.origin_mm = read_position(*origin);
    if (const Value* spacing = repeat.find("spacing")) grid.spacing_mm = read_position(*spacing);
    return grid;
}

} // namespace

Plan read_plan(const Value& file, std::string_view file_name, MapFiles& files) {
    file.allow_keys({"ticks_per_second", "run_seconds", "ruleset", "map", "nodes", "links", "stations", "chains",
                     "workers", "timeline", "repeat"});
    Plan plan;
    plan.settings = read_settings(file);

    Allowances allowances;
    Directory directory;
    std::vector<const Value*> tables;
    const auto declare = [&](const Value& table, const Grid& grid) {
        directory.declare(table, grid, allowances);
        tables.push_back(&table);
        plan.blocks.push_back({grid, {}});
    };
    declare(file, Grid{});
    for (const Value& repeat : file.named_entries("repeat")) declare(repeat, read_grid(repeat, allowances));

    Terrain terrain(file.find("map"), file_name, files, allowances.nodes.taken());
    NameTable resources;
    bool has_nodes = terrain.map.has_value();
    for (std::size_t number = 0; number < tables.size(); ++number) {
        Block& block = plan.blocks[number];
        const Clock clock(plan.settings.ticks_per_second);
        block.parts = read_entries(*tables[number],
                                   {directory, number, block.grid.copies, clock, allowances, resources, terrain});
        has_nodes = has_nodes || !block.parts.nodes.empty();
    }
    if (!has_nodes)
        fail(file.place, "there are no nodes; a scenario starts with [nodes] and a line such as yard = [0, 0]");
    plan.resources.assign(resources.names().begin(), resources.names().end());
    plan.map = std::move(terrain.map);
    plan.blocks.emplace_back().parts.nodes = std::move(terrain.unnamed);
    return plan;
}

} // namespace brigade::loader
