#pragma once

// Each subject has two halves. The first runs from nothing and writes files; the second reads files, which another
// platform may have written, and runs on. Both print what must be the same everywhere.

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

namespace brigade::test {

void print(const std::string& label, std::uint64_t value);

/// Writes a file in the current folder, and prints its size and a digest of it.
void publish(const std::string& name, std::span<const std::byte> bytes);

void write_worlds();
void read_worlds();
void write_machines();
void read_machines();

} // namespace brigade::test
