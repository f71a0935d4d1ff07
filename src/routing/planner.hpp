#pragma once

#include "routing/graph.hpp"
#include "routing/planning/plain_search.hpp"

#include <cstdint>
#include <span>

namespace brigade::detail {

/// All that one search writes. It works with any planner, and grows as it needs to.
class PlanScratch {
public:
    explicit PlanScratch(Memory& memory) : hops_(memory), plain_(memory) {}

    /// The route of the latest search that found one.
    [[nodiscard]] std::span<const Hop> hops() const { return hops_; }

private:
    friend class Planner;

    Array<Hop> hops_;
    PlainSearch plain_;
};

/// Finds routes on any graph. A route has the least sum of `travel_mm`, and at each node it takes the lowest-numbered
/// link that lies on such a route. All that the planner holds is a cache: it changes how long a call takes, never a
/// result.
class Planner {
public:
    Planner(Memory& memory, const Graph& graph) : graph_(graph), scratch_(memory) {}

    /// The node was added or removed, or a link at it was added, removed or changed; both ends of a link are noted.
    /// After a rewind its number may be past those in use. It cannot fail.
    void note_change(std::uint32_t node);
    /// The whole graph was replaced.
    void forget();

    /// Prepares the graph, or repairs what has changed since, so that the const searches are quick.
    [[nodiscard]] bool update();
    /// As `update` if the graph was ever prepared, and otherwise nothing.
    [[nodiscard]] bool keep_up();

    /// Right at any time, on any number of threads, each with a scratch of its own.
    Found route(PlanScratch& scratch, std::uint32_t from, std::uint32_t to) const;
    /// Sets `position` to that of the target that is quickest to reach, and of equals the first.
    Found nearest(PlanScratch& scratch, std::uint32_t from, std::span<const std::uint32_t> targets,
                  std::uint32_t& position) const;

    /// As `route`, for a worker: it may update and fill caches. `hops` is good until the next call.
    Found plan(std::uint32_t from, std::uint32_t to, std::span<const Hop>& hops);

private:
    const Graph& graph_;
    PlanScratch scratch_;
};

} // namespace brigade::detail
