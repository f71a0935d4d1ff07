#include "harness/suite.hpp"
#include "engine/parts.hpp"

namespace brigade::bench::engine {
namespace {

const Suite suite("engine", [](Report& report) {
    measure_speed(report);
    measure_scaling(report);
});

} // namespace
} // namespace brigade::bench::engine
