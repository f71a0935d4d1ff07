#pragma once

#include "support/buffer.hpp"
#include "support/integer.hpp"

#include <brigade/ids.hpp>

#include <array>
#include <bit>
#include <cstdint>
#include <span>

namespace brigade::detail {

/// Wakes entities on the tick that they are due. Each has at most one appointment, and its own record says when
/// that is; the wheel is only an index into those records, and can be rebuilt from them.
///
/// The owner supplies `due_of(index)`, which gives that tick or `never`. Cancelled entries stay where they are, so
/// the owner must also test each index that it is handed, and no result may depend on their order.
///
/// The next `window` ticks have a bucket each. Later entries share one bucket for each bit of the clock, the highest
/// in which their tick differs from now, and are filed again when the clock sets that bit.
class TimingWheel {
public:
    static constexpr std::uint32_t window = 4096;

    explicit TimingWheel(Memory& memory) : entries_(memory), next_chunk_(memory), due_(memory) {}

    [[nodiscard]] bool reserve(std::uint32_t entities);
    void clear();

    void file(std::uint32_t index, Tick due, Tick now) {
        assert(due >= now);
        Bucket& soon = buckets_[due % window];
        if (due - now >= window || soon.end % chunk_size == 0) [[unlikely]] {
            file_anywhere(index, due, now);
            return;
        }
        entries_[soon.end++] = index;
    }

    /// Notes that an entity's record has just stopped naming its appointment. The first `entities` are refiled when
    /// enough dead entries have gathered, which bounds the memory at a constant cost for each cancellation.
    template <class DueOf>
    void cancel(std::uint32_t entities, Tick now, DueOf due_of) {
        if (++cancelled_ > dead_entries_allowed(entities)) refile(entities, now, due_of);
    }

    /// Follows a clock that has gone back from `was`, along with the records in `restored`. The entries of the others
    /// still hold, unless they were filed again in the time that is undone.
    template <class DueOf>
    void rewind(std::span<const std::uint32_t> restored, std::uint32_t entities, Tick was, Tick now, DueOf due_of) {
        cancelled_ += static_cast<std::uint32_t>(restored.size());
        const bool refiled_since = now < refiled_at_ || now % window == 0 || now / window != was / window;
        if (refiled_since || cancelled_ > dead_entries_allowed(entities)) {
            refile(entities, now, due_of);
            return;
        }
        for (const std::uint32_t index : restored) {
            if (index < entities) file_if_due(index, due_of(index), now);
        }
    }

    /// Empties the bucket of this tick. The span is good until the next call of `take`.
    template <class DueOf>
    std::span<const std::uint32_t> take(Tick now, DueOf due_of) {
        if (now % window == 0 && now != 0) {
            const auto bucket = window + static_cast<std::uint32_t>(std::countr_zero(now));
            for (const std::uint32_t index : drain(bucket)) file_if_due(index, due_of(index), now);
        }
        return drain(static_cast<std::uint32_t>(now % window));
    }

    /// The first tick from `now` on which `take` must be called, or `limit` if that is earlier. Ask it right after a
    /// tick: once something has been filed between ticks, `take(now)` must be called whatever this says.
    [[nodiscard]] Tick next_busy_tick(Tick now, Tick limit) const;

private:
    static constexpr std::uint32_t chunk_size = 32;
    static constexpr std::uint32_t bucket_count = window + 64;

    struct Bucket {
        std::uint32_t first_chunk = 0;
        std::uint32_t end = 0; ///< Just past its last entry; 0 when it is empty, as chunk 0 is never used.
    };

    static constexpr std::uint32_t dead_entries_allowed(std::uint32_t entities) { return entities / 4 + 256; }

    void file_if_due(std::uint32_t index, Tick due, Tick now) {
        if (due != never) file(index, due, now);
    }

    template <class DueOf>
    void refile(std::uint32_t entities, Tick now, DueOf due_of) {
        clear();
        refiled_at_ = now;
        for (std::uint32_t index = 0; index < entities; ++index) file_if_due(index, due_of(index), now);
    }

    void file_anywhere(std::uint32_t index, Tick due, Tick now);

    std::span<const std::uint32_t> drain(std::uint32_t bucket) {
        return buckets_[bucket].end == 0 ? std::span<const std::uint32_t>{} : drain_occupied(bucket);
    }
    std::span<const std::uint32_t> drain_occupied(std::uint32_t bucket);

    Buffer<std::uint32_t> entries_;
    Buffer<std::uint32_t> next_chunk_;
    Buffer<std::uint32_t> due_;
    std::uint32_t spare_chunk_ = 0;
    std::uint32_t chunks_made_ = 0;
    std::uint32_t cancelled_ = 0;
    Tick refiled_at_ = 0;
    std::array<std::uint64_t, bucket_count / 64> occupied_{};
    std::array<Bucket, bucket_count> buckets_{};
};

} // namespace brigade::detail
