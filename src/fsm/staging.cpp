#include "fsm/staging.hpp"

#include "fsm/vector_units.hpp"

#include <algorithm>
#include <array>

#ifdef BRIGADE_X86_64
#include <immintrin.h>
#endif

namespace brigade::detail::fsm {

#ifdef BRIGADE_X86_64
// NOLINTBEGIN(portability-simd-intrinsics): other processors do without staging.
namespace {

/// Exchanges the rows and columns of two squares of four words.
[[BRIGADE_AVX2]] inline void transpose(__m256 (&square)[4]) {
    const __m256 a = _mm256_unpacklo_ps(square[0], square[1]), b = _mm256_unpackhi_ps(square[0], square[1]);
    const __m256 c = _mm256_unpacklo_ps(square[2], square[3]), d = _mm256_unpackhi_ps(square[2], square[3]);
    square[0] = _mm256_shuffle_ps(a, c, 0x44);
    square[1] = _mm256_shuffle_ps(a, c, 0xEE);
    square[2] = _mm256_shuffle_ps(b, d, 0x44);
    square[3] = _mm256_shuffle_ps(b, d, 0xEE);
}

/// Four words of eight elements.
template <bool Back>
[[BRIGADE_AVX2]] inline void copy_square(float* const (&elements)[8], std::size_t word, float* rows) {
    __m256 square[4];
    for (std::size_t i = 0; i < 4; ++i) {
        square[i] = Back ? _mm256_load_ps(rows + (word + i) * page_rows)
                         : _mm256_loadu2_m128(elements[i + 4] + word, elements[i] + word);
    }
    transpose(square);
    for (std::size_t i = 0; i < 4; ++i) {
        if (Back)
            _mm256_storeu2_m128(elements[i + 4] + word, elements[i] + word, square[i]);
        else
            _mm256_store_ps(rows + (word + i) * page_rows, square[i]);
    }
}

template <bool Back, std::size_t Words, class ElementAt>
[[BRIGADE_AVX2]] void copy_page(ElementAt element_at, const std::uint32_t* indices, std::size_t count, float* page) {
    const std::size_t whole = count / 8 * 8;
    for (std::size_t first = 0; first < whole; first += 8) {
        float* elements[8];
        for (std::size_t i = 0; i < 8; ++i) elements[i] = element_at(indices[first + i]);
        copy_square<Back>(elements, 0, page + first);
        if (Words > 4) copy_square<Back>(elements, Words - 4, page + first);
    }
    for (std::size_t row = whole; row < count; ++row) {
        for (std::size_t word = 0; word < Words; ++word) {
            float *element = element_at(indices[row]) + word, *cell = page + word * page_rows + row;
            std::memcpy(Back ? element : cell, Back ? cell : element, sizeof(float));
        }
    }
}

/// The words are only moved, so it does not matter that they need not be floats.
template <bool Back, std::size_t Words>
[[BRIGADE_AVX2]] void copy_state(const Slice& slice, StateCode code, std::uint32_t* columns) {
    const auto in_array = [array = static_cast<float*>(slice.elements.array)](std::size_t index) {
        return array + index * Words;
    };
    const auto by_address = [addresses = slice.elements.addresses](std::size_t index) {
        return static_cast<float*>(addresses[index]);
    };
    Roster& roster = slice.index().roster;
    const std::uint16_t* page = roster.order(slice.number, code);
    for (std::size_t left = roster.size(slice.number, code); left != 0; ++page) {
        const std::size_t rows = std::min(left, page_rows);
        slice.lookahead.advance(1);
        const std::uint32_t* indices = roster.row(slice.number, *page * page_rows);
        auto* cells = reinterpret_cast<float*>(columns + *page * Words * page_rows);
        if (slice.elements.array != nullptr)
            copy_page<Back, Words>(in_array, indices, rows, cells);
        else
            copy_page<Back, Words>(by_address, indices, rows, cells);
        left -= rows;
    }
}

template <bool Back>
void copy_states(const Slice& slice, std::uint32_t* columns) {
    constexpr std::array by_words{copy_state<Back, 4>, copy_state<Back, 5>, copy_state<Back, 6>, copy_state<Back, 7>,
                                  copy_state<Back, 8>};
    for (StateCode code = 0; code < slice.rules().states.count(); ++code) {
        if (Back && slice.rules().states[code].updates.count == 0) continue;
        by_words[slice.population.program.staging.words - 4](slice, code, columns);
    }
}

/// Copying pays when a slice is not nearly empty, and kernels will visit its agents twice on average.
bool pays(const Slice& slice) {
    std::size_t agents = 0, visits = 0;
    for (StateCode code = 0; code < slice.rules().states.count(); ++code) {
        const StateRules& state = slice.rules().states[code];
        const std::size_t size = slice.index().roster.size(slice.number, code);
        agents += size;
        visits += size * (state.guards + state.updates.count);
    }
    return agents >= page_rows && visits >= 2 * agents;
}

} // namespace
// NOLINTEND(portability-simd-intrinsics)

std::uint32_t* stage(const Slice& slice) {
    Population& population = slice.population;
    const bool located = slice.elements.array != nullptr || slice.elements.addresses != nullptr;
    if (!located || population.instructions == Instructions::baseline || !pays(slice)) return nullptr;
    std::uint32_t* columns = &population.stages[slice.workroom * population.stage_words()];
    copy_states<false>(slice, columns);
    return columns;
}

void unstage(const Slice& slice) {
    if (slice.staged != nullptr) copy_states<true>(slice, slice.staged);
}

#else

std::uint32_t* stage(const Slice& /*slice*/) { return nullptr; }
void unstage(const Slice& /*slice*/) {}

#endif

} // namespace brigade::detail::fsm
