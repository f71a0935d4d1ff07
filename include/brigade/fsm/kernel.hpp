#pragma once

// Internal: the loop that runs one lambda over a batch. It is compiled with the game, so that the lambda is inlined.

#include <brigade/fsm/arguments.hpp>
#include <brigade/fsm/batch.hpp>
#include <brigade/fsm/page_loops.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

namespace brigade::detail::fsm {

/// Runs a function of nothing but a `Data` on a page whose columns hold them.
template <class Data, bool Writes>
std::uint64_t run_columns(std::uint32_t* columns, std::uint64_t mask, const auto& function) {
    constexpr typename Columns<Data>::Words words;
    constexpr bool is_guard = !std::is_void_v<decltype(function(std::declval<Data&>()))>;
    const auto passes = [&](std::size_t row) -> bool {
        Data data{};
        Columns<Data>::load(data, columns + row, words);
        if constexpr (is_guard)
            return function(data);
        else
            function(data);
        if constexpr (Writes) Columns<Data>::store(data, columns + row, words);
        return false;
    };
    if (mask == all_rows) return run_vectors<32>(0, passes) | run_vectors<32>(32, passes);
    if constexpr (is_guard) {
        // A guard must not see agents that were not selected. Their rows show it a selected agent's data instead,
        // and so the page stays in vectors.
        if (mask == 0) return 0;
        const std::uint32_t* stand_in = columns + std::countr_zero(mask);
        const auto run_half = [&](std::size_t first) {
            const auto selected = static_cast<std::uint32_t>(mask >> first);
            const auto row_passes = [&](std::size_t i) -> bool {
                Data data{};
                Columns<Data>::load_either(data, (selected & row_bits[i]) != 0, columns + first + i, stand_in, words);
                return function(data);
            };
            return run_vectors<32>(0, row_passes) << first;
        };
        return (run_half(0) | run_half(32)) & mask;
    }
    return run_groups(mask, passes);
}

/// The one type of a list that is not `Nothing`, or else `Nothing`.
template <class... List>
struct OnlyType {
    using Type = Nothing;
};
template <class First, class... Rest>
struct OnlyType<First, Rest...> {
    using Type = std::conditional_t<(std::is_same_v<Rest, Nothing> && ...), First, Nothing>;
};
template <class... Rest>
struct OnlyType<Nothing, Rest...> : OnlyType<Rest...> {};

template <class Schema, std::uint32_t Set, class F, class List = ParametersOf<F>>
class KernelOf;

template <class Schema, std::uint32_t Set, class F, class... P>
class KernelOf<Schema, Set, F, Parameters<P...>> {
public:
    static constexpr bool is_guard = !std::is_void_v<std::invoke_result_t<F, P...>>;
    using Memo = typename Wrapped<Scratch, std::remove_cvref_t<P>...>::Type;
    static constexpr bool has_scratch = !std::is_same_v<Memo, Nothing>;

    static constexpr Kernel kernel() {
        Kernel result{run};
        if constexpr (stageable) result = {run, Argument<Schema, Main>::locate, sizeof(Main)};
        if constexpr ((requires { &ArgumentFor<Schema, P>::prepare; } || ...)) {
            result.prepare = [](const void* inputs) { (prepare<ArgumentFor<Schema, P>>(inputs), ...); };
        }
        return result;
    }

private:
    template <class Parameter>
    static constexpr bool is_data = std::is_same_v<std::remove_cvref_t<Parameter>, typename Schema::Data>;
    static constexpr bool uses_data = (is_data<P> || ...);
    static constexpr bool writes_data = (std::is_same_v<P, typename Schema::Data&> || ...);

    /// The only data of the agent's that the lambda takes, if all else that it takes is shared.
    using Main = typename OnlyType<
        std::conditional_t<ArgumentFor<Schema, P>::reach == Reach::shared, Nothing, std::remove_cvref_t<P>>...>::Type;
    static constexpr bool writes_main = (std::is_same_v<P, Main&> || ...);
    static constexpr bool in_columns = Set == 0 && Schema::owns_data && is_data<Main>;
    static constexpr bool stageable = Stageable<Argument<Schema, Main>> && (is_guard || writes_main);

    using Data = std::conditional_t<uses_data, typename Schema::Data, Nothing>;
    static constexpr std::size_t data_page_words =
        (1 + (Schema::owns_data ? Columns<typename Schema::Data>::count : 0)) * page_rows;
    static constexpr std::size_t page_words = Set == 0 ? data_page_words : page_rows;

    template <class Argument>
    static void prepare([[maybe_unused]] const void* inputs) {
        if constexpr (requires { &Argument::prepare; }) Argument::prepare(inputs);
    }

#if defined(__GNUC__) && defined(__x86_64__) && !defined(__AVX2__)
    static void run(const Batch& batch) {
        if (batch.instructions != Instructions::baseline)
            run_with_avx2(batch);
        else
            run_pages(batch, ArgumentFor<Schema, P>(batch)...);
    }

    /// Without fused multiply-add, so floats come out the same either way.
    [[gnu::target("avx2,bmi,bmi2"), gnu::flatten]] static void run_with_avx2(const Batch& batch) {
        run_pages(batch, ArgumentFor<Schema, P>(batch)...);
    }
#else
    static void run(const Batch& batch) { run_pages(batch, ArgumentFor<Schema, P>(batch)...); }
#endif

    static void run_pages(const Batch& batch, const ArgumentFor<Schema, P>... arguments) {
        for (std::uint32_t visit = 0; visit < batch.visits; ++visit) {
            const std::uint64_t passed = run_page(batch, visit, arguments...);
            if constexpr (is_guard) batch.masks[visit] = passed;
        }
    }

    static std::uint64_t run_page(const Batch& batch, std::size_t visit, const ArgumentFor<Schema, P>&... arguments) {
        std::uint32_t* page = batch.pages + batch.order[visit] * page_words;
        const std::uint64_t mask = batch.masks[visit];
        const auto with_main = [&]([[maybe_unused]] auto& main) { return F{}(main_or_shared<P>(main, arguments)...); };
        if constexpr (stageable) {
            const std::size_t at = batch.order[visit] * Columns<Main>::count * page_rows;
            if (batch.staged != nullptr) return run_columns<Main, writes_main>(batch.staged + at, mask, with_main);
        }
        if constexpr (in_columns) {
            return run_columns<Main, writes_main>(page + page_rows, mask, with_main);
        } else {
            const auto passes = [&](std::size_t row) { return run_row(batch, page + row, arguments...); };
            return mask == all_rows ? run_unrolled(passes) : run_each(mask, passes);
        }
    }

    template <class Parameter>
    static auto& main_or_shared(Main& main, const ArgumentFor<Schema, Parameter>& argument) {
        if constexpr (std::is_same_v<std::remove_cvref_t<Parameter>, Main>)
            return main;
        else
            return argument.get(main);
    }

    static bool run_row(const Batch& batch, std::uint32_t* words, const ArgumentFor<Schema, P>&... arguments) {
        constexpr typename Columns<Data>::Words data_words;
        Row<Data, Memo> row{*words, {}, {}};
        if (!(available(arguments, row) && ...)) return false;
        if constexpr (uses_data && Set != 0) {
            const std::size_t place = batch.data_places[row.index];
            words = batch.data_pages + place / page_rows * data_page_words + place % page_rows;
        }
        if constexpr (uses_data) Columns<Data>::load(row.data, words + page_rows, data_words);
        if constexpr (!is_guard) {
            F{}(arguments.get(row)...);
            if constexpr (writes_data) Columns<Data>::store(row.data, words + page_rows, data_words);
            return false;
        } else if constexpr (has_scratch) {
            void* kept = batch.scratch + row.index * batch.scratch_stride;
            std::memcpy(static_cast<void*>(&row.scratch.value), kept, sizeof(Memo));
            const bool passed = F{}(arguments.get(row)...);
            std::memcpy(kept, &row.scratch.value, sizeof(Memo));
            return passed;
        } else {
            return F{}(arguments.get(row)...);
        }
    }

    static bool available(const auto& argument, const auto& row) {
        if constexpr (requires { argument.has(row); }) return argument.has(row);
        return true;
    }
};

} // namespace brigade::detail::fsm
