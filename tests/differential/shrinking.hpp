#pragma once

#include "differential/script.hpp"

#include <functional>
#include <string>

namespace brigade::test {

/// Plays a script and says what went wrong, or returns an empty string.
using Property = std::function<std::string(const Script&)>;

/// Leaves out calls, and joins and shortens steps, for as long as the script still fails.
Script shrink(const Script& failing, const Property& property);

} // namespace brigade::test
