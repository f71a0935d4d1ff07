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

/// The nodes, links, stations, chains and workers in a block's table.
Parts read_entries(const Value& table, const Context& context);

} // namespace brigade::loader
