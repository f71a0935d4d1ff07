#pragma once

// The context that both C headers work on.

#include "c/backend.hpp"
#include "c/conversions.hpp"
#include "support/buffer.hpp"

#include <fbs/crowd.h>

#include <algorithm>
#include <cstdint>
#include <span>

struct fbs_crowd {
    fbs_crowd(const brigade::detail::Memory& from, brigade::c::Engine&& world, std::uint32_t resource_count)
        : memory(from), engine(std::move(world)), resources(resource_count) {}

    /// One that is out of range becomes a number that no station of this context has.
    [[nodiscard]] brigade::Resource resource(std::uint32_t number) const {
        return static_cast<brigade::Resource>(std::min(number, resources));
    }

    brigade::detail::Memory memory;
    /// Mutable for the reads that fill its caches: a context is used by only one thread at a time.
    mutable brigade::c::Engine engine;
    /// Callers size their arrays by it, so the engine must never hold a resource with a higher number.
    std::uint32_t resources;
    brigade::Capacity limits;
    brigade::detail::Buffer<brigade::NodeDesc> nodes{memory};
    brigade::detail::Buffer<brigade::GraphLink> links{memory};
    mutable brigade::RouteQuery query;
    mutable brigade::Status last_error;
    mutable brigade::Message last_message;
};

namespace brigade::c {

inline constexpr Status null_argument{Code::invalid, "a required pointer is NULL"};

/// Keeps a refusal for `brigade_last_error`, if there is a context to keep it in.
inline Code noted(const fbs_crowd* crowd, const Status& status) {
    if (!status && crowd != nullptr) crowd->last_error = status;
    return status.code;
}

inline Status check_resource(const fbs_crowd& crowd, std::uint32_t resource) {
    if (resource < crowd.resources) return {};
    return {Code::invalid, "resource {} is not among those of the context", resource};
}

/// A side of a station may also have none.
inline Status check_ports(const fbs_crowd& crowd, std::uint32_t input, std::uint32_t output) {
    for (const std::uint32_t resource : {input, output}) {
        if (const Status status = check_resource(crowd, resource); !status && resource != FBS_CROWD_NONE) return status;
    }
    return {};
}

inline Status check_variant(std::uint32_t variant) {
    return variant <= UINT8_MAX ? Status{} : Status{Code::invalid, "variant is {}; it must be at most 255", variant};
}

inline Status check_resource_count(std::uint32_t resources) {
    if (resources >= 1 && resources <= FBS_CROWD_MAX_RESOURCES) return {};
    return {Code::invalid, "resources is {}; it must be 1 to 64", resources};
}

/// Fills an array that has an entry for each resource, unless it is null.
inline void spread(const fbs_crowd& crowd, std::span<const Goods> all, std::uint32_t* by_resource) {
    if (by_resource == nullptr) return;
    std::fill_n(by_resource, crowd.resources, 0);
    for (const Goods& goods : all) {
        by_resource[to_c(goods.resource)] =
            static_cast<std::uint32_t>(std::min<std::uint64_t>(goods.amount, UINT32_MAX));
    }
}

/// The largest map that `fbs_crowd_create` allows.
inline constexpr Capacity largest_fbs_map{.nodes = 4096, .links = 65534};

/// Takes all the memory that the config asks for. `*out` is null on failure.
Status create_context(const fbs_crowd_config* config, Ruleset rules, const Capacity& largest_map, fbs_crowd** out);

} // namespace brigade::c
