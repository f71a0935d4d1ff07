#include "fsm/checkpoints.hpp"

#include <bit>

namespace brigade::detail::fsm {

std::span<std::byte> Checkpoints::add(Tick step, std::uint64_t bytes, std::uint32_t keep) {
    const std::size_t forgotten = kept_ >= keep ? kept_ + 1 - keep : 0;
    if (forgotten == 0 && kept_ == blocks_.size()) {
        if (!blocks_.reserve(std::bit_ceil(kept_ + 1))) return {};
        blocks_.push({});
    }
    Block* const first = blocks_.begin();
    if (Block& block = first[forgotten != 0 ? 0 : kept_]; block.bytes.size() < bytes) {
        void* room = bytes <= PTRDIFF_MAX ? memory_.allocate(static_cast<std::size_t>(bytes)) : nullptr;
        if (room == nullptr) return {};
        release(block);
        block.bytes = {static_cast<std::byte*>(room), static_cast<std::size_t>(bytes)};
    }
    std::rotate(first, first + forgotten, first + kept_);
    kept_ -= forgotten;
    first[kept_].step = step;
    return first[kept_++].bytes;
}

std::span<const std::byte> Checkpoints::go_back(Tick step) {
    for (std::size_t position = kept_; position-- > 0;) {
        if (blocks_.begin()[position].step != step) continue;
        kept_ = position + 1;
        return blocks_.begin()[position].bytes;
    }
    return {};
}

void Checkpoints::clear() {
    for (Block& block : blocks_) release(block);
    kept_ = 0;
}

void Checkpoints::release(Block& block) {
    if (!block.bytes.empty()) memory_.release(block.bytes.data(), block.bytes.size());
    block = {};
}

} // namespace brigade::detail::fsm
