#pragma once

#include "logistics/requester.hpp"
#include "support/table.hpp"

#include <brigade/ids.hpp>

#include <array>

namespace brigade::detail {

/// A first-in-first-out queue at a port or a link.
struct Line {
    Requester head, tail;
};

/// Everybody's place in whichever line they stand in. Lines are threaded through it, so they need no memory of their
/// own, and anybody can leave from the middle.
class Waiters {
public:
    struct Place {
        Requester ahead; ///< Out of date at the head of a line, so that `pop` need not touch the next one.
        Requester behind;
        Tick since;
    };

    explicit Waiters(Memory& memory) : places_{Table<Place>(memory), Table<Place>(memory)} {}

    [[nodiscard]] bool reserve_chains(std::uint32_t chains) { return places_[0].reserve(2 * std::uint64_t{chains}); }
    [[nodiscard]] bool reserve_workers(std::uint32_t workers) { return places_[1].reserve(workers); }

    /// Good only while it stands in a line.
    [[nodiscard]] const Place& place(Requester who) const { return places_[who.is_worker()][row(who)]; }

    [[nodiscard]] Requester ahead_of(const Line& line, Requester who) const {
        return line.head.bits == who.bits ? Requester{} : place(who).ahead;
    }

    void join(Line& line, Requester who, Tick now) {
        edit(who) = {line.tail, {}, now};
        (line.tail.exists() ? edit(line.tail).behind : line.head) = who;
        line.tail = who;
    }

    void leave(Line& line, Requester who) {
        const Requester before = ahead_of(line, who), after = place(who).behind;
        (before.exists() ? edit(before).behind : line.head) = after;
        (after.exists() ? edit(after).ahead : line.tail) = before;
    }

    Requester pop(Line& line) const {
        const Requester first = line.head;
        line.head = place(first).behind;
        line.tail = line.head.exists() ? line.tail : Requester{};
        return first;
    }

private:
    friend struct Description;
    friend class Restorer;

    /// A chain can wait at both ends at once, a worker in only one place.
    static std::uint32_t row(Requester who) { return who.index_and_side() >> who.is_worker(); }

    Place& edit(Requester who) { return places_[who.is_worker()].edit(row(who)); }

    std::array<Table<Place>, 2> places_;
};

} // namespace brigade::detail
