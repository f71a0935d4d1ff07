#include "differential/properties.hpp"

#include "differential/comparison.hpp"
#include "helpers/dice.hpp"
#include "helpers/printing.hpp"
#include "helpers/test_allocator.hpp"

namespace brigade::test {
namespace {

WorldDesc with_allocator(WorldDesc desc, TestAllocator& allocator) {
    desc.allocator = allocator.hooks();
    return desc;
}

std::string outcomes_differ(const Call& call, const Outcome& engine, const Outcome& model) {
    return text(call.text(), " returns\n  engine:    ", engine, "\n  reference: ", model);
}

/// `prepare(world)` runs before each piece of a step.
void play_in_pieces(Player<World>& twin, const Call& call, auto piece_of, auto prepare) {
    if (call.ticks() == 0) twin.play(call);
    for (Tick left = call.ticks(); left > 0;) {
        const Tick piece = piece_of(static_cast<std::uint32_t>(left));
        prepare(twin.world);
        twin.world.step(piece).or_abort();
        left -= piece;
    }
}

/// Tries each call with each of its allocations failing in turn, until it has all that it needs.
std::string play_short_of_memory(const Script& script, TestAllocator& allocator) {
    Player<World> engine(with_allocator(script.desc, allocator));
    Player<reference::World> model(script.desc);
    for (const Call& call : script.calls) {
        const std::uint64_t before = engine.world.checksum();
        for (std::uint64_t allowed = 0;;) {
            const std::size_t held = allocator.bytes_held();
            allocator.allow(allowed);
            const Outcome outcome = engine.play(call);
            if (!allocator.has_refused()) {
                if (const Outcome expected = model.play(call); outcome != expected)
                    return outcomes_differ(call, outcome, expected);
                break;
            }
            if (outcome.code != Code::memory) return text(call.text(), " returns ", outcome, " without memory");
            if (engine.world.checksum() != before) return call.text() + " fails, yet changes the checksum";
            if (std::string difference = first_difference(engine.world, model.world); !difference.empty())
                return difference;
            // A failed call may keep what it was granted, and then its next request is the one that failed.
            allowed = allocator.bytes_held() != held ? 1 : allowed + 1;
        }
        if (engine.world.stats().memory_bytes != allocator.bytes_held()) return "memory_bytes is not what is held";
    }
    return first_difference(engine.world, model.world);
}

} // namespace

std::string equals_the_reference(const Script& script) {
    Player<World> engine(script.desc);
    Player<reference::World> model(script.desc);
    for (const Call& call : script.calls) {
        const Outcome expected = model.play(call);
        // The entries of a batch are its values, and those before and after a refused one still count.
        const bool changes_nothing = expected.code != Code::ok && expected.values.empty();
        const std::uint64_t before = changes_nothing ? engine.world.checksum() : 0;
        const Outcome outcome = engine.play(call);
        if (outcome != expected) return outcomes_differ(call, outcome, expected);
        if (changes_nothing && engine.world.checksum() != before)
            return call.text() + " is refused, yet changes the checksum";
        if (std::string difference = first_difference(engine.world, model.world); !difference.empty())
            return difference;
    }
    return {};
}

std::string twins_agree(const Script& script) {
    Player<World> watched(script.desc);
    Player<reference::World> model(script.desc);
    Player<World> unseen(script.desc);
    Player<World> by_single_ticks(script.desc);
    Player<World> prepared(script.desc);
    prepared.world.reserve(script.desc.limits).or_abort();
    Dice dice(script.calls.size());
    const auto any_piece = [&](std::uint32_t left) { return dice.up_to(left); };
    const auto one_tick = [](std::uint32_t) { return 1U; };
    const auto nothing = [](World&) {};
    const auto some_routes = [&](World& world) {
        const NodeId node = world.node_id(dice.below(world.stats().nodes));
        if (node) world.prepare_routes(node).or_abort();
    };

    for (const Call& call : script.calls) {
        watched.play(call);
        model.play(call);
        play_in_pieces(unseen, call, any_piece, nothing);
        play_in_pieces(by_single_ticks, call, one_tick, nothing);
        play_in_pieces(prepared, call, any_piece, some_routes);
        if (call.ticks() == 0) continue;
        if (std::string difference = first_difference(watched.world, model.world); !difference.empty())
            return difference;
        const std::uint64_t checksum = watched.world.checksum();
        if (by_single_ticks.world.checksum() != checksum) return "stepping a tick at a time changes the checksum";
        if (prepared.world.checksum() != checksum) return "reserving and preparing routes changes the checksum";
    }
    return unseen.world.checksum() == watched.world.checksum() ? "" : "a twin that nobody read has another checksum";
}

std::string reserving_is_enough(const Script& script) {
    TestAllocator allocator;
    Player<World> engine(with_allocator(script.desc, allocator));
    Player<reference::World> model(script.desc);
    engine.world.reserve(script.desc.limits).or_abort();
    allocator.allow(0);
    for (const Call& call : script.calls) {
        engine.play(call);
        model.play(call);
        if (allocator.has_refused()) return call.text() + " allocates";
    }
    const std::string difference = first_difference(engine.world, model.world);
    return allocator.has_refused() ? "a reading allocates" : difference;
}

std::string survives_any_failed_allocation(const Script& script) {
    TestAllocator allocator;
    std::string fault = play_short_of_memory(script, allocator);
    return fault.empty() && allocator.bytes_held() > 0 ? text(allocator.bytes_held(), " bytes are never released")
                                                       : fault;
}

} // namespace brigade::test
