#pragma once

// The map of `Description`, and the routes on it.

#include "snapshot/description.hpp"

namespace brigade::detail {

struct Description::Nodes {
    static constexpr const char* name = "node";
    static constexpr Subsystem subsystem = Subsystem::graph;
    static std::uint32_t count(const Simulation& sim) { return sim.graph.nodes().high_mark(); }
    static auto sources(Simulation& sim) {
        return std::array<Source, 2>{{{&sim.graph.nodes_}, {&sim.graph.node_ids_.stamps_}}};
    }

    static void describe(auto& sim, std::uint32_t index, auto& visit) {
        if (!IdPool::describe_id(sim.graph.node_ids_, index, visit)) return;
        auto& node = described(sim.graph.nodes_, index);
        position({"position_mm.x", "position_mm.y", "position_mm.z"}, node.position_mm, visit);
        visit("room", node.room);
    }
};

struct Description::Links {
    static constexpr const char* name = "link";
    static constexpr Subsystem subsystem = Subsystem::graph;
    static std::uint32_t count(const Simulation& sim) { return sim.graph.links().high_mark(); }
    static auto sources(Simulation& sim) {
        return std::array<Source, 2>{{{&sim.graph.links_}, {&sim.graph.link_ids_.stamps_}}};
    }

    static void describe(auto& sim, std::uint32_t index, auto& visit) {
        if (!IdPool::describe_id(sim.graph.link_ids_, index, visit)) return;
        auto& link = described(sim.graph.links_, index);
        visit("a", link.a);
        visit("b", link.b);
        visit("capacity", link.capacity);
        visit("length_mm", link.length_mm);
        visit("speed_percent", link.speed_percent);
        visit("direction", link.direction);
        visit("closed", link.closed);
    }
};

struct Description::TileRows {
    static constexpr const char* name = "tile";
    static constexpr Subsystem subsystem = Subsystem::graph;
    static std::uint32_t count(const Simulation& sim) { return sim.tiles.count(); }
    static auto sources(Simulation& sim) { return std::array{Source{&sim.tiles.rows}}; }

    static void describe(auto& sim, std::uint32_t index, auto& visit) {
        auto& tile = described(sim.tiles.rows, index);
        visit("cost", tile.cost);
        if (tile.cost != wall) visit("node", tile.node);
    }
};

struct Description::Lines {
    static constexpr const char* name = "link";
    static constexpr Subsystem subsystem = Subsystem::traffic;
    static std::uint32_t count(const Simulation& sim) { return Links::count(sim); }
    static auto sources(Simulation& sim) { return std::array{Source{&sim.gates.gate_of_}}; }

    template <class Sim>
    static void describe(Sim& sim, std::uint32_t index, auto& visit) {
        const bool alive = sim.graph.links().alive(index);
        bool had_a_line = alive && sim.gates.gate_of_[index] != none;
        visit("had_a_line", had_a_line);
        if (!had_a_line) return;
        const auto fields = [&](auto&& gate) {
            visit("first_in_line", gate.line.head.bits);
            visit("waited_ticks", gate.waited_ticks);
            visit("counted_until", gate.counted_until);
        };
        if constexpr (std::is_const_v<Sim>) {
            fields(sim.gates.gate(index));
        } else {
            if (!alive) return visit.refuse();
            sim.gates.make_room(1) ? fields(sim.gates.edit_gate(index)) : visit.run_out_of_memory();
        }
    }
};

/// Its size and then its values from the top down, each by `describe_value(value)`.
template <class Pool, class Value>
void Description::stack(Pool& pool, auto& stack, const Value& blank, const char* size_name, auto& visit,
                        auto describe_value) {
    std::uint32_t size = stack.size;
    visit(size_name, size);
    if constexpr (!std::is_const_v<Pool>) {
        if (size > visit.rest().size()) return visit.refuse();
        if (size > 0 && !pool.make_room(size)) return visit.run_out_of_memory();
        while (stack.size < size) pool.push(stack, blank);
    }
    std::remove_const_t<Pool>::for_each(pool, stack, describe_value);
}

struct Description::Bends {
    static constexpr const char* name = "chain";
    static constexpr Subsystem subsystem = Subsystem::chains;
    static std::uint32_t count(const Simulation& sim) { return sim.chains.ids().high_mark(); }
    static auto sources(Simulation& sim) { return std::array{Source{&sim.chains.bends_}}; }

    static void describe(auto& sim, std::uint32_t index, auto& visit) {
        stack(sim.chains.bend_points_, described(sim.chains.bends_, index), Position{}, "bends", visit,
              [&](auto& bend) { position({"bend_mm.x", "bend_mm.y", "bend_mm.z"}, bend, visit); });
    }
};

struct Description::RoutesAhead {
    static constexpr const char* name = "worker";
    static constexpr Subsystem subsystem = Subsystem::workers;
    static std::uint32_t count(const Simulation& sim) { return sim.router.tabled ? 0 : sim.workers.ids().high_mark(); }
    static auto sources(Simulation& sim) { return std::array{Source{&sim.itineraries.routes_}}; }

    static void describe(auto& sim, std::uint32_t index, auto& visit) {
        stack(sim.itineraries.hops_, described(sim.itineraries.routes_, index), Hop{}, "route.steps", visit,
              [&](auto& hop) {
                  visit("route.link", hop.link);
                  visit("route.to", hop.to);
              });
    }
};

} // namespace brigade::detail
