#pragma once

// The bytes of commands, in messages and in recordings.

#include "support/archive.hpp"

#include <brigade/commands.hpp>

namespace brigade::detail {

/// Its kind and then its fields.
void write_command(Writer& writer, const Command& command);

/// False if the bytes are not a command.
bool read_command(Reader& reader, Command& command);

/// The parts of `World::set_graph` and `World::set_tile_map`.
void write_grid(Writer& writer, const TileGrid& grid);
TileGrid read_grid(Reader& reader);
void write_node(Writer& writer, const NodeDesc& node);
void write_link(Writer& writer, const GraphLink& link);
NodeDesc read_node(Reader& reader);
GraphLink read_link(Reader& reader);

} // namespace brigade::detail
