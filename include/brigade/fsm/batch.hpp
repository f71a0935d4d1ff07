#pragma once

// How the compiled core hands agents to guards and updates. `Machine` writes such kernels from your lambdas.

#include <cstddef>
#include <cstdint>

namespace brigade::fsm {

class Core;

/// Vector instructions of x86-64, which are chosen at run time. Other processors use what they were compiled for.
enum class Instructions : std::uint8_t { baseline, avx2, avx512 };

/// Agents in the same state are kept in pages of this many rows. A page is a run of columns of 32-bit words: the
/// agents' indices, and then, in the first set only, one column for each word of their owned data.
inline constexpr std::size_t page_rows = 64;

/// Some agents in one state.
struct Batch {
    std::uint32_t* pages = nullptr;
    const std::uint16_t* order = nullptr; ///< Which of `pages` to visit.
    std::uint64_t* masks = nullptr;       ///< For each visit, the rows to work on. A guard leaves those that pass.
    std::uint32_t visits = 0;
    std::uint32_t* staged = nullptr; ///< If not null: for each page, a column for each word of the elements.

    std::uint32_t* data_pages = nullptr;        ///< The first set's pages.
    const std::uint16_t* data_places = nullptr; ///< By agent index: `page * page_rows + row` in `data_pages`.
    std::uint32_t* scratch = nullptr;           ///< This guard's scratch for the agent of index 0.
    std::size_t scratch_stride = 0;             ///< In words.

    const Core* core = nullptr;
    const void* inputs = nullptr;                       ///< What was passed to `Core::step`.
    Instructions instructions = Instructions::baseline; ///< The widest that may be used.
};

/// Sizes of elements that can be staged.
constexpr bool is_stageable_size(std::size_t bytes) { return bytes >= 16 && bytes <= 32 && bytes % 4 == 0; }

/// Where the host keeps one struct for each agent index.
struct Elements {
    void* array = nullptr;
    void* const* addresses = nullptr; ///< Instead of `array`. If both are null, nothing is staged on this step.
};

/// A guard or an update.
struct Kernel {
    void (*run)(const Batch& batch) = nullptr;
    /// Set if the kernel uses only one struct of the agent's, and can work on a staged copy of it.
    Elements (*locate)(const void* inputs) = nullptr;
    std::uint32_t element_bytes = 0;
    /// Called on the stepping thread before each step.
    void (*prepare)(const void* inputs) = nullptr;
};

} // namespace brigade::fsm
