#include "fuzz/trial.hpp"

#include <brigade/replay.hpp>

using namespace brigade;
using namespace brigade::test;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const Bytes file = resealed(std::as_bytes(std::span(data, size)));
    Result<Replay> replay = Replay::open(file, fuzzing_limits);
    if (!replay) return 0;

    // A few bytes can ask for years of play, and it is for the host to say how much it will watch.
    for (const Tick ticks : {0, 1, 7, 200}) {
        const Status status = replay->play(ticks);
        require(status.code != Code::memory);
        if (!status) require(replay->play(ticks).code == status.code);
    }
    // The copy is free of the limit on memory, which the replay may have reached.
    World world = loaded(saved(replay->world()));
    require(world.checksums() == replay->world().checksums());
    put_on_trial(world);
    return 0;
}
