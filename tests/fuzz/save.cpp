#include "fuzz/trial.hpp"

using namespace brigade;
using namespace brigade::test;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::span<const std::byte> file = std::as_bytes(std::span(data, size));
    (void)attachment(file);

    World world = World::create().value();
    const std::uint64_t before = std::as_const(world).checksum();
    if (world.load(resealed(file), fuzzing_limits)) {
        put_on_trial(world);
    } else {
        require(std::as_const(world).checksum() == before);
    }
    return 0;
}
