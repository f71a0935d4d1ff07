#pragma once

#include <brigade/world.hpp>

#include <array>
#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <vector>

/// What one player did on one tick. Mostly it is empty.
using Input = std::vector<brigade::Command>;

/// Rollback for two players, with no network in it. It guesses that the other player did nothing, and goes back
/// when it hears otherwise.
class Session {
public:
    /// The most ticks that may rest on a guess.
    static constexpr std::uint32_t window = 8;

    /// `run_tick` is the game's own logic for one tick, which ends by stepping the world.
    Session(brigade::World& world, std::size_t player, std::function<void(brigade::World&)> run_tick);

    [[nodiscard]] bool can_advance() const { return world_.tick() < heard_until_ + window; }
    void advance(Input ours);

    /// The other player's input for the tick `heard_until()`.
    void hear(Input theirs);
    [[nodiscard]] brigade::Tick heard_until() const { return heard_until_; }

    /// The checksums after each tick in turn, once no rollback can change them.
    std::optional<brigade::Checksums> settle();

    [[nodiscard]] unsigned rollbacks() const { return rollbacks_; }

private:
    struct Frame {
        std::array<Input, 2> inputs; ///< By player, so that both machines apply them in the same order.
        brigade::Checksums after;
    };

    void simulate();

    brigade::World& world_;
    std::size_t player_;
    std::function<void(brigade::World&)> run_tick_;
    std::map<brigade::Tick, Frame> unsettled_;
    brigade::Tick heard_until_;
    unsigned rollbacks_ = 0;
};
