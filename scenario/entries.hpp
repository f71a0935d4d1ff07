#pragma once

#include "directory.hpp"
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
};

/// The nodes, links, stations, chains, workers and timeline in a block's table.
Parts read_entries(const Value& table, const Context& context);

/// The value of a `haul`, `staff` or `move`.
JobPlan read_job(const Value& job, const Context& context);

/// Appends a command for each thing that a `[[timeline]]` entry names.
void read_commands(const Value& entry, const Context& context, std::vector<CommandPlan>& timeline);

} // namespace brigade::loader
