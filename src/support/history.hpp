#pragma once

#include "support/integer.hpp"
#include "support/table.hpp"

#include <brigade/ids.hpp>

#include <cstddef>
#include <cstdint>

namespace brigade::detail {

/// Checkpoints of all the state in one `Memory`. Each holds only the rows that changed since the one before it, as
/// they were then, so going back is undoing them from the newest on.
class History {
public:
    explicit History(Memory& memory) : memory_(memory), checkpoints_(memory), bytes_(memory) {}

    /// Adds a checkpoint unless nothing has changed since the latest, and drops all but the latest `keep`. On failure
    /// nothing changes.
    [[nodiscard]] bool add(Tick tick, std::uint32_t keep);

    /// Drops every checkpoint, and stops watching.
    void clear();

    [[nodiscard]] std::uint32_t count() const { return count_; }

    /// The position of the latest checkpoint of this tick, or `none`.
    [[nodiscard]] std::uint32_t find(Tick tick) const;

    /// A number for the latest checkpoint that no other has had, and the position that it has now, or `none`.
    [[nodiscard]] std::uint64_t latest_serial() const { return checkpoints_[count_ - 1].serial; }
    [[nodiscard]] std::uint32_t find_serial(std::uint64_t serial) const;

    /// Goes back to a checkpoint, and drops the later ones. `mend` is called while `changed(history_watcher)` of each
    /// table lists the rows that were put back.
    template <class Mend>
    void go_back(std::uint32_t position, Mend mend) {
        undo_until(position);
        mend();
        forget_changes();
    }

private:
    /// Its bytes are the state fields, and then for each table a count, that many indices and that many rows.
    struct Checkpoint {
        Tick tick;
        std::uint64_t serial;
        std::size_t begin;
    };

    [[nodiscard]] bool changed_since_latest() const;
    bool append(Tick tick);
    bool start_watching();
    bool make_room(std::size_t bytes);
    void undo_until(std::uint32_t position);
    void forget_changes();

    Memory& memory_;
    Buffer<Checkpoint> checkpoints_;
    Buffer<std::byte> bytes_;
    std::uint64_t serials_ = 0;
    std::uint32_t count_ = 0;
    std::size_t end_ = 0;
    std::size_t field_bytes_ = 0;
};

} // namespace brigade::detail
