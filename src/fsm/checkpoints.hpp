#pragma once

#include "support/buffer.hpp"

#include <brigade/ids.hpp>

namespace brigade::detail::fsm {

/// A block of bytes for each kept moment. The blocks of forgotten moments are used again.
class Checkpoints {
public:
    explicit Checkpoints(Memory& memory) : memory_(memory), blocks_(memory) {}
    Checkpoints(const Checkpoints&) = delete;
    Checkpoints& operator=(const Checkpoints&) = delete;
    ~Checkpoints() { clear(); }

    /// Returns room for a new checkpoint, and forgets all but the latest `keep`. If there is no memory, it is empty
    /// and nothing is forgotten.
    std::span<std::byte> add(Tick step, std::uint64_t bytes, std::uint32_t keep);
    /// Returns the latest checkpoint of this step, and forgets the later ones. Empty if there is none.
    std::span<const std::byte> go_back(Tick step);
    void clear();

private:
    struct Block {
        Tick step = 0;
        std::span<std::byte> bytes = {};
    };

    void release(Block& block);

    Memory& memory_;
    List<Block> blocks_; ///< Those in use, oldest first, and then the spares.
    std::size_t kept_ = 0;
};

} // namespace brigade::detail::fsm
