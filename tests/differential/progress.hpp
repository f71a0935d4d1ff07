#pragma once

#include "differential/script.hpp"

#include <string>

namespace brigade::test {

/// After the script's last edit, each worker gets to its goal unless no route leads there, and nobody waits for a link
/// or a port that has room. So it is again when every link has been opened. Returns what went wrong, or nothing.
std::string possible_jobs_finish(const Script& script);

} // namespace brigade::test
