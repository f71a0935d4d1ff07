#include "support/timing_wheel.hpp"

namespace brigade::detail {

bool TimingWheel::reserve(std::uint32_t entities) {
    const std::size_t entries = std::size_t{entities} + dead_entries_allowed(entities) + 1;
    // Besides the full chunks and chunk 0, every bucket may end in a partly filled one.
    const std::size_t chunks = entries / chunk_size + 1 + std::min<std::size_t>(entries, bucket_count);
    const std::size_t in_use = std::size_t{chunks_made_} + 1;
    return entries_.reserve(chunks * chunk_size, in_use * chunk_size) && next_chunk_.reserve(chunks, in_use) &&
           due_.reserve_scratch(entries + chunk_size);
}

void TimingWheel::clear() {
    for (std::size_t word = 0; word < occupied_.size(); ++word) {
        for (std::uint64_t& bits = occupied_[word]; bits != 0; bits &= bits - 1) {
            buckets_[word * 64 + static_cast<std::size_t>(std::countr_zero(bits))] = {};
        }
    }
    spare_chunk_ = chunks_made_ = cancelled_ = 0;
}

void TimingWheel::file_anywhere(std::uint32_t index, Tick due, Tick now) {
    const auto bucket =
        static_cast<std::uint32_t>(due - now < window ? due % window : window + std::bit_width(due ^ now) - 1);
    Bucket& into = buckets_[bucket];
    if (into.end % chunk_size == 0) {
        const std::uint32_t chunk =
            spare_chunk_ == 0 ? ++chunks_made_ : std::exchange(spare_chunk_, next_chunk_[spare_chunk_]);
        (into.end == 0 ? into.first_chunk : next_chunk_[(into.end - 1) / chunk_size]) = chunk;
        into.end = chunk * chunk_size;
        occupied_[bucket / 64] |= std::uint64_t{1} << (bucket % 64);
    }
    entries_[into.end++] = index;
}

std::span<const std::uint32_t> TimingWheel::drain_occupied(std::uint32_t bucket) {
    const Bucket drained = std::exchange(buckets_[bucket], {});
    occupied_[bucket / 64] &= ~(std::uint64_t{1} << (bucket % 64));
    const std::uint32_t last_chunk = (drained.end - 1) / chunk_size;
    std::size_t count = 0;
    for (std::uint32_t chunk = drained.first_chunk;; chunk = next_chunk_[chunk], count += chunk_size) {
        // Copying a whole chunk is quicker than copying part of one.
        std::memcpy(&due_[count], &entries_[std::size_t{chunk} * chunk_size], chunk_size * sizeof(std::uint32_t));
        if (chunk == last_chunk) break;
    }
    next_chunk_[last_chunk] = std::exchange(spare_chunk_, drained.first_chunk);
    return due_.first(count + (drained.end - last_chunk * chunk_size));
}

Tick TimingWheel::next_busy_tick(Tick now, Tick limit) const {
    if (const std::uint64_t far = occupied_.back(); far != 0) {
        // The lowest of these bits is the first that the clock will set; it may be doing so on this very tick.
        const int bit = std::countr_zero(far);
        limit = std::min(limit, ((now >> bit) | 1) << bit);
    }
    for (Tick tick = now; tick < limit && tick - now < window; tick += 64 - tick % 64) {
        if (const std::uint64_t bits = occupied_[tick % window / 64] >> (tick % 64); bits != 0) {
            return std::min(limit, tick + static_cast<Tick>(std::countr_zero(bits)));
        }
    }
    return limit;
}

} // namespace brigade::detail
