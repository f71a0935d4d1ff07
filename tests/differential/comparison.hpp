#pragma once

#include "reference/world.hpp"

#include <brigade/world.hpp>

#include <string>

namespace brigade::test {

/// Takes every reading of both, and describes the first that differs. Empty if none does.
std::string first_difference(const World& engine, const reference::World& model);

} // namespace brigade::test
