#pragma once

#include "differential/author.hpp"

#include <vector>

namespace brigade::test {

/// Each aims at something that an engine with sleeping entities can get wrong.
const std::vector<Profile>& profiles();

inline void PrintTo(const Profile& profile, std::ostream* out) { *out << profile.name; }

} // namespace brigade::test
