#pragma once

#include "directory.hpp"
#include "read_map.hpp"
#include "units.hpp"

namespace brigade::loader {

/// What the entries of one block are read against.
struct Context {
    const Directory& directory;
    std::size_t block;
    std::uint32_t copies;
    Clock clock;
    Allowances& allowances;
    NameTable& resources;
    Terrain& terrain;
};

/// The nodes, links, stations, chains, workers and timeline in a block's table.
Parts read_entries(const Value& table, const Context& context);

/// A node by its name, or a tile as `{ tile = [x, y] }`.
Ref read_node_ref(const Value& node, const Context& context);
/// A tile as `[x, y]`.
Ref read_tile_ref(const Value& tile, const Context& context);

/// Those of `capacity`, `length`, `speed_percent` and `one_way` that the entry has.
ChangeLink read_link_traits(const Value& entry);

/// The value of a `haul`, `staff` or `move`.
JobPlan read_job(const Value& job, const Context& context);

/// Appends a command for each thing that a `[[timeline]]` entry names.
void read_commands(const Value& entry, const Context& context, Parts& parts);

} // namespace brigade::loader
