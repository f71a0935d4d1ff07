#pragma once

// Each returns what went wrong, or nothing.

#include "differential/script.hpp"

#include <string>

namespace brigade::test {

/// A twin that is replaced by its own save again and again has the same readings, checksums and bytes.
std::string loading_changes_nothing(const Script& script);

/// So has one that strays into other futures, and is rewound from them.
std::string rewinding_changes_nothing(const Script& script);

/// Its recording, made through all that straying, verifies and ends in the same world.
std::string recordings_replay(const Script& script);

/// A save that is altered and given a correct integrity value is refused, or gives a world that works.
std::string forged_saves_do_no_harm(const Script& script);

} // namespace brigade::test
