#include "session.hpp"

#include <algorithm>
#include <utility>

Session::Session(brigade::World& world, std::size_t player, std::function<void(brigade::World&)> run_tick)
    : world_(world), player_(player), run_tick_(std::move(run_tick)), heard_until_(world.tick()) {
    world_.checkpoint(window + 1).or_abort();
}

void Session::advance(Input ours) {
    unsettled_[world_.tick()].inputs[player_] = std::move(ours);
    simulate();
}

void Session::hear(Input theirs) {
    const brigade::Tick then = heard_until_++, now = world_.tick();
    const bool guessed_wrong = then < now && !theirs.empty();
    unsettled_[then].inputs[1 - player_] = std::move(theirs);
    if (!guessed_wrong) return;

    world_.rewind(then).or_abort();
    while (world_.tick() < now) simulate();
    ++rollbacks_;
}

std::optional<brigade::Checksums> Session::settle() {
    const auto oldest = unsettled_.begin();
    if (oldest == unsettled_.end() || oldest->first >= std::min(heard_until_, world_.tick())) return std::nullopt;
    return unsettled_.extract(oldest).mapped().after;
}

void Session::simulate() {
    Frame& frame = unsettled_[world_.tick()];
    // A command that is refused is refused on both machines, and changes nothing.
    for (const Input& input : frame.inputs)
        for (const brigade::Command& command : input) (void)world_.apply(command);
    run_tick_(world_);
    frame.after = world_.checksums();
    world_.checkpoint(window + 1).or_abort();
}
