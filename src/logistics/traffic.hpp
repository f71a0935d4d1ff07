#pragma once

#include "logistics/waiters.hpp"
#include "logistics/workers.hpp"
#include "routing/routes.hpp"
#include "support/timing_wheel.hpp"

#include <cstdint>
#include <span>

namespace brigade::detail {

/// Gets workers to their goals. A walker costs nothing between one node and the next, and nor does a link's line.
class Traffic {
public:
    Traffic(Memory& memory, Ruleset ruleset, const Graph& graph, Routes& routes, Workers& workers, Waiters& waiters);

    [[nodiscard]] bool reserve(std::uint32_t workers, std::uint32_t links);

    /// Empties every link of the graph, and forgets every walk.
    void clear();
    void open(std::uint32_t link);
    void mend_after_rewind(Tick was, Tick now);

    // ---- Between ticks ----

    /// A walker finishes its link first. Anybody else leaves any link's line, and sets off on the next tick.
    void send(std::uint32_t index, std::uint32_t goal, Tick now);

    /// Takes a worker off its link or out of its line at once, and leaves it with no goal.
    void stop(std::uint32_t index, Tick now);

    // ---- The tick ----

    /// Moves the workers who are due to their next node. Returns those who are at their goal; the rest ask for a link.
    std::span<const std::uint32_t> advance(Tick now);

    /// Sends a worker who is standing, to a goal that it was sent to before. It sets off on the tick `due`.
    void start(Worker& worker, std::uint32_t index, std::uint32_t goal, Tick due, Tick now) {
        worker.goal = goal;
        worker.due = static_cast<std::uint32_t>(due);
        worker.overshoot_mm = 0;
        worker.stance = Stance::starting;
        wheel_.file(index, due, now);
    }

    /// Lets workers onto the links that have room. Returns how many asked for one on this tick.
    std::uint32_t admit(Tick now);

    [[nodiscard]] Tick next_busy_tick(Tick now, Tick limit) const {
        return stirred_.empty() ? wheel_.next_busy_tick(now, limit) : now;
    }

    // ---- Reading ----

    [[nodiscard]] std::uint32_t walkers_on(std::uint32_t link) const;
    [[nodiscard]] std::uint32_t queued_at(std::uint32_t link) const { return gates_[link].queued; }
    [[nodiscard]] const Line& line_at(std::uint32_t link) const { return gates_[link].line; }
    [[nodiscard]] std::uint64_t waited_ticks(std::uint32_t link, Tick elapsed) const;
    [[nodiscard]] std::uint32_t queued() const { return queued_; }

private:
    friend struct Description;
    friend class Restorer;

    /// The line of one link.
    struct Gate {
        Line line;
        std::uint32_t queued = 0;
        bool stirred = false;
        std::uint64_t waited_ticks = 0; ///< Up to `counted_until`.
        Tick counted_until = 0;
    };

    void advance_some(std::span<const std::uint32_t> due, Tick now);
    void enter(std::uint32_t index, Tick now);
    void enter(Worker& worker, std::uint32_t index, std::uint32_t far_end, std::uint32_t length_mm, Tick now);
    void vacate(std::uint32_t link);
    void stir(std::uint32_t link);
    void change_queued(std::uint32_t link, std::int32_t by, Tick now);
    void leave_line(std::uint32_t index, Tick now);
    [[nodiscard]] std::int32_t capacity(std::uint32_t link) const;
    [[nodiscard]] Tick appointment(std::uint32_t index, Tick now) const {
        const Worker& worker = workers_[index];
        return worker.has_appointment() ? now + (worker.due - static_cast<std::uint32_t>(now)) : never;
    }

    const Graph& graph_;
    Routes& routes_;
    Workers& workers_;
    Waiters& waiters_;
    /// A link's capacity less all who walk it or want to. Below zero it is the length of the line that has to stay.
    Table<std::int32_t> spare_;
    Table<Gate> gates_;
    TimingWheel wheel_;
    List<std::uint32_t> arrived_;
    List<std::uint32_t> undecided_; ///< Asked for a link that others may yet fill on this tick.
    Backlist stirred_;              ///< Links whose line may be able to move.
    std::uint32_t due_count_ = 0;
    std::uint32_t asked_ = 0;
    std::uint32_t queued_ = 0;
    bool carries_overshoot_;
    StateFields fields_;
};

} // namespace brigade::detail
