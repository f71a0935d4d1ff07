#pragma once

#include "support/integer.hpp"
#include "support/table.hpp"

#include <array>
#include <cstdint>

namespace brigade::detail {

/// One stack of a `StackPool`. Its owner keeps it.
struct Stack {
    std::uint32_t top_chunk = none;
    std::uint32_t size = 0;
};

/// Holds many stacks of any length in chunks of one cache line, so that none is ever moved and no room goes to waste.
template <class Value>
class StackPool {
public:
    explicit StackPool(Memory& memory) : chunks_(memory), fields_(memory, made_, spare_count_, first_spare_) {}

    /// Makes room to push this many values on one stack.
    [[nodiscard]] bool make_room(std::uint64_t values) {
        const std::uint64_t wanted = values / chunk_size + 1;
        const std::uint64_t needed = made_ + (wanted - std::min<std::uint64_t>(wanted, spare_count_));
        return needed <= chunks_.capacity() ||
               (needed < none && chunks_.reserve(grown(static_cast<std::uint32_t>(needed), none)));
    }

    /// Every stack must be forgotten too.
    void clear() {
        made_ = spare_count_ = 0;
        first_spare_ = none;
    }

    void push(Stack& stack, const Value& value) {
        if (stack.size % chunk_size == 0) {
            const std::uint32_t chunk = take_chunk();
            chunks_.edit(chunk).below = std::exchange(stack.top_chunk, chunk);
        }
        chunks_.edit(stack.top_chunk).values[stack.size++ % chunk_size] = value;
    }

    [[nodiscard]] const Value& top(const Stack& stack) const {
        return chunks_[stack.top_chunk].values[(stack.size - 1) % chunk_size];
    }

    Value pop(Stack& stack) {
        const Value value = top(stack);
        if (--stack.size % chunk_size == 0) drop_chunk(stack);
        return value;
    }

    void empty(Stack& stack) {
        while (stack.top_chunk != none) drop_chunk(stack);
        stack.size = 0;
    }

    /// Calls `visit(value)` from the top down. A pool that is not const lets it write them.
    template <class Pool, class Visit>
    static void for_each(Pool& pool, const Stack& stack, Visit visit) {
        std::uint32_t left = stack.size;
        for (std::uint32_t chunk = stack.top_chunk; left > 0; chunk = pool.chunks_[chunk].below) {
            auto& values = row(pool.chunks_, chunk).values;
            do visit(values[--left % chunk_size]);
            while (left % chunk_size != 0);
        }
    }

private:
    static constexpr std::uint32_t chunk_size = (cache_line - sizeof(std::uint32_t)) / sizeof(Value);

    struct alignas(cache_line) Chunk {
        std::array<Value, chunk_size> values;
        std::uint32_t below;
    };

    static const Chunk& row(const Table<Chunk>& chunks, std::uint32_t chunk) { return chunks[chunk]; }
    static Chunk& row(Table<Chunk>& chunks, std::uint32_t chunk) { return chunks.edit(chunk); }

    std::uint32_t take_chunk() {
        if (spare_count_ == 0) return made_++;
        --spare_count_;
        return std::exchange(first_spare_, chunks_[first_spare_].below);
    }

    void drop_chunk(Stack& stack) {
        const std::uint32_t chunk = stack.top_chunk;
        stack.top_chunk = std::exchange(chunks_.edit(chunk).below, std::exchange(first_spare_, chunk));
        ++spare_count_;
    }

    Table<Chunk> chunks_;
    std::uint32_t made_ = 0;
    std::uint32_t spare_count_ = 0;
    std::uint32_t first_spare_ = none;
    StateFields fields_;
};

} // namespace brigade::detail
