#include "snapshot/save.hpp"

#include "snapshot/entities.hpp"

namespace brigade::detail {
namespace {

/// Taking the writer by value lets it live in registers.
template <class Kind>
BRIGADE_FLATTEN BRIGADE_NOINLINE Writer write_all(const Simulation& sim, Writer writer) {
    Writer local = writer;
    for (std::uint32_t index = 0, count = Kind::count(sim); index < count; ++index) Kind::describe(sim, index, local);
    return local;
}

} // namespace

void write_state(const Simulation& sim, Writer& writer) {
    Description::for_each_kind([&]<class Kind>(Kind) { writer = write_all<Kind>(sim, writer); });
}

} // namespace brigade::detail
