#pragma once

#include "routing/islands.hpp"
#include "routing/planner.hpp"
#include "routing/routes.hpp"

#include <cstdint>
#include <span>

namespace brigade::detail {

/// Chooses how routes are found. On a small map of two-way links that nobody has edited under a worker, a route fixed
/// at the start of a trip is the same as the best way from each node, so workers look their way up in tables and hold
/// no route. On any other map they are given one by the planner.
class Router {
public:
    static constexpr std::uint32_t most_tabled_nodes = 4096, most_tabled_links = 65535;

    Router(Memory& memory, const Graph& graph)
        : tables(memory, graph), islands(memory, graph), planner(memory, graph), graph_(graph),
          fields_(memory, tabled) {}

    static constexpr bool fits_tables(std::uint64_t nodes, std::uint64_t links) {
        return nodes <= most_tabled_nodes && links <= most_tabled_links;
    }

    void know_islands() {
        if (!islands.known()) islands.work_out();
    }

    /// The whole graph was replaced.
    void start_over(bool with_tables) {
        tabled = with_tables;
        tables.clear();
        islands.forget();
        planner.forget();
    }

    /// Somebody is going to walk there.
    void expect(std::uint32_t destination) {
        if (tabled) tables.want(destination);
    }

    /// Comes before the ticks of a step.
    [[nodiscard]] bool update() { return (!tabled || tables.update()) && planner.keep_up(); }

    Found reachable(std::uint32_t from, std::uint32_t to) {
        know_islands();
        if (islands.surely_together(from, to)) return Found::yes;
        islands.note_doubt();
        std::span<const Hop> hops;
        return plan(from, to, hops);
    }

    /// `hops` is good until the next call.
    Found plan(std::uint32_t from, std::uint32_t to, std::span<const Hop>& hops) {
        know_islands();
        if (surely_apart(from, to)) return Found::no;
        const Found found = planner.plan(from, to, hops);
        if (found == Found::no) islands.note_doubt();
        return found;
    }

    [[nodiscard]] bool surely_apart(std::uint32_t from, std::uint32_t to) const {
        return islands.surely_apart(from, to) && graph_.one_way_links() == 0;
    }

    bool tabled = true;
    Routes tables;
    Islands islands;
    Planner planner;

private:
    const Graph& graph_;
    StateFields fields_;
};

} // namespace brigade::detail
