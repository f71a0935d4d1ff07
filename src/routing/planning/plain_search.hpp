#pragma once

#include "routing/graph.hpp"
#include "routing/planning/array.hpp"

namespace brigade::detail {

enum class Found : std::uint8_t { yes, no, out_of_memory };

/// Dijkstra's search over the graph itself, which needs no preparation.
class PlainSearch {
public:
    explicit PlainSearch(Memory& memory) : labels_(memory), reached_(memory), queue_(memory) {}

    Found route(const Graph& graph, std::uint32_t from, std::uint32_t to, Array<Hop>& hops);
    Found nearest(const Graph& graph, std::uint32_t from, std::span<const std::uint32_t> targets,
                  std::uint32_t& position);

private:
    struct Label {
        std::uint64_t distance = largest_u64;
        std::uint32_t link = none;
        bool wanted = false;
    };
    struct Queued {
        std::uint64_t distance;
        std::uint32_t node;
    };

    Found spread(const Graph& graph, std::uint32_t origin, bool backwards, std::span<const std::uint32_t> wanted);

    Array<Label> labels_;
    Array<std::uint32_t> reached_;
    Array<Queued> queue_;
};

} // namespace brigade::detail
