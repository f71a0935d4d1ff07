#pragma once

// What a World tells you. Each is a copy, true until the next call that changes the world.

#include <brigade/descriptions.hpp>
#include <brigade/ids.hpp>

#include <cstddef>
#include <cstdint>

namespace brigade {

struct NodeInfo {
    Position position_mm = {};
    std::uint32_t room = 0;

    friend bool operator==(const NodeInfo&, const NodeInfo&) = default;
};

struct LinkInfo {
    NodeId a = {};
    NodeId b = {};
    std::uint32_t capacity = 0;
    std::uint32_t length_mm = 0;
    std::uint32_t walkers = 0;
    std::uint32_t queued = 0;
    /// The length of the queue after each tick, summed since the link was made or the world reset. Stops at 2^64-1.
    std::uint64_t waited_ticks = 0;
    std::uint32_t travel_mm = 0; ///< Its length over its speed.
    std::uint16_t speed_percent = 0;
    Direction direction = Direction::both;
    bool closed = false;

    friend bool operator==(const LinkInfo&, const LinkInfo&) = default;
};

struct StationInfo {
    std::uint64_t tag = 0;
    NodeId node = {};
    std::uint32_t input_stock = 0;
    std::uint32_t output_stock = 0;
    std::uint32_t cycle_progress = 0;  ///< Ticks into the running cycle; 0 if none is running.
    std::uint64_t cycles = 0;          ///< Finished so far.
    std::uint32_t waiting_to_take = 0; ///< Haulers and chains.
    std::uint32_t waiting_to_put = 0;

    friend bool operator==(const StationInfo&, const StationInfo&) = default;
};

struct ChainInfo {
    std::uint64_t tag = 0;
    std::uint32_t slot_count = 0;
    std::uint32_t staffed = 0; ///< Workers on their way do not count.
    std::uint32_t items = 0;
    std::uint64_t taken = 0;
    std::uint64_t delivered = 0;
    Tick waiting_to_take_since = never;
    Tick waiting_to_put_since = never;

    friend bool operator==(const ChainInfo&, const ChainInfo&) = default;
};

struct SlotInfo {
    WorkerId worker = {};   ///< Who staffs it.
    WorkerId reserved = {}; ///< Who is on the way to it.
    Resource item = no_resource;
    std::uint32_t timer = 0; ///< Ticks until the item is ready to be passed on.

    friend bool operator==(const SlotInfo&, const SlotInfo&) = default;
};

/// What a worker is doing. One whose goal is cut off is `blocked`, and goes on by itself when a route returns.
enum class WorkerState : std::uint8_t { idle, travel, slot, haul, blocked };

/// The order that a worker is following.
enum class Intent : std::uint8_t { none, move, slot, haul };

inline constexpr std::uint32_t no_slot = 0xFFFFFFFF;

struct WorkerInfo {
    std::uint64_t tag = 0;
    WorkerState state = WorkerState::idle;
    Intent intent = Intent::none;
    std::uint8_t variant = 0;
    bool queued = false; ///< Waiting to enter `link`.
    std::uint32_t speed_mm_per_tick = 0;
    NodeId node = {}; ///< Where it stands, or where it entered its link.
    LinkId link = {}; ///< The link that it walks or queues for.
    NodeId goal = {};
    std::uint32_t progress_mm = 0;
    std::uint32_t slot = no_slot;
    ChainId chain = {};
    StationId pickup = {};
    StationId dropoff = {};
    Resource cargo = no_resource;
    std::uint32_t cargo_amount = 0;
    Tick waiting_since = never; ///< At its pickup or dropoff.

    friend bool operator==(const WorkerInfo&, const WorkerInfo&) = default;
};

/// An amount of one resource.
struct Goods {
    Resource resource = no_resource;
    std::uint64_t amount = 0;

    friend bool operator==(const Goods&, const Goods&) = default;
};

/// The books of one resource: everything that ever came into the world, and where it is now.
struct Totals {
    std::uint64_t introduced = 0; ///< Made by stations, or given as their initial output.
    std::uint64_t station = 0;    ///< In stock.
    std::uint64_t slots = 0;      ///< On chains.
    std::uint64_t cargo = 0;      ///< Carried.
    std::uint64_t consumed = 0;   ///< Used up by stations.
    std::uint64_t exported = 0;   ///< Gone with a removed station, chain or worker.

    /// Always true. No term is worked out from the others, so this is a real test of the engine.
    [[nodiscard]] bool balanced() const { return introduced == station + slots + cargo + consumed + exported; }

    friend bool operator==(const Totals&, const Totals&) = default;
};

struct Stats {
    std::uint32_t nodes = 0;
    std::uint32_t links = 0;
    std::uint32_t workers = 0;
    std::uint32_t chains = 0;
    std::uint32_t stations = 0;
    std::uint32_t slots = 0;
    /// Workers by `WorkerState`.
    std::uint32_t idle = 0, travelling = 0, slotted = 0, hauling = 0, blocked = 0;
    std::uint32_t queued = 0; ///< Workers waiting to enter a link.
    /// In the latest tick: requests to take or put, granted or not, plus new requests to enter a link.
    std::uint64_t requests_last_tick = 0;
    std::size_t memory_bytes = 0; ///< Held from the allocator.

    friend bool operator==(const Stats&, const Stats&) = default;
};

} // namespace brigade
