#pragma once

#include "harness/report.hpp"

namespace brigade::bench::engine {

/// The engine against the reference model, and the standard ruleset against that of fbs-crowd 0.1.
void measure_speed(Report& report);

/// The cost of one call in a large world against its cost in a world a tenth of the size.
void measure_scaling(Report& report);

} // namespace brigade::bench::engine
