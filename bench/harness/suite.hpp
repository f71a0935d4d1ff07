#pragma once

#include "harness/report.hpp"

#include <map>
#include <string>

namespace brigade::bench {

/// Measures, and adds a row for each goal. It throws if the two sides of a goal did not do the same work.
using RunSuite = void (*)(Report& report);

/// Define one at namespace scope to make a suite known: `const Suite suite("routing", run);`
struct Suite {
    Suite(const char* name, RunSuite run);
};

std::map<std::string, RunSuite>& suites();

} // namespace brigade::bench
