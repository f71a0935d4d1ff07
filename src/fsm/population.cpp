#include "fsm/population.hpp"

#include "fsm/clocks.hpp"
#include "fsm/vector_units.hpp"
#include "support/hints.hpp"

namespace brigade::detail::fsm {
namespace {

constexpr std::size_t word_bytes = sizeof(std::uint32_t);

bool reserve_set(SetIndex& index, std::uint32_t agents, std::uint32_t slices) {
    return index.codes.reserve(agents) && index.alarms.reserve(agents) &&
           index.counts.reserve(std::uint64_t{slices} * index.counts_stride) && index.notes.reserve(slices) &&
           index.choices.reserve_scratch(agents) && index.transitions.reserve(agents) &&
           (!index.roster.in_use() || index.roster.reserve(slices));
}

void open_slice(Population& population, std::uint32_t slice) {
    const std::uint32_t first = slice << population.slice_shift, agents = population.slice_agents();
    for (std::uint32_t index = first; index < first + agents; ++index) {
        std::ranges::copy(population.program.vacant, population.record(index));
    }
    for (SetIndex& index : std::span(population.sets).first(population.program.set_count)) {
        std::fill_n(&index.codes[first], agents, Byte{absent});
        std::fill_n(&index.alarms[first], agents, Byte{});
        std::fill_n(&index.counts[slice * index.counts_stride], index.counts_stride, 0);
        index.notes[slice] = {};
        if (index.roster.in_use()) index.roster.open(slice);
    }
}

/// Gives new agents their first state in a set.
void place(Population& population, std::uint32_t set, StateCode code, std::span<const AgentId> agents) {
    const SetRules& rules = population.program.sets[set];
    SetIndex& own = population.sets[set];
    if (own.roster.in_use()) {
        for (const AgentId agent : agents) own.roster.add(population.slice_of(agent.index()), agent.index(), code);
    }
    if (code == absent) return;
    Draws draws;
    for (std::size_t first = 0; first < agents.size(); first += Draws::chunk_size(rules)) {
        const std::size_t count = std::min(Draws::chunk_size(rules), agents.size() - first);
        for (std::size_t i = 0; i < count; ++i) draws.indices[i] = agents[first + i].index();
        std::fill_n(&draws.indices[count], Draws::lookahead, 0);
        draws.draw(population, set, count);
        with_view(population, set, [&, now = moment_of(population.now)](const auto view) {
            for (std::size_t i = 0; i < count; ++i) {
                view.enter(draws.indices[i], standing_of(code, code), now, &draws.logs[i]);
                ++own.counts[population.slice_of(draws.indices[i]) * own.counts_stride + code];
            }
        });
    }
    if (rules.scratch_words == 0) return;
    for (const AgentId agent : agents) reset_scratch(population, set, agent.index());
}

} // namespace

Population::Population(const Memory& source, const MachineDesc& desc)
    : memory(source), draft(source), jobs(desc.jobs),
      slice_shift(static_cast<std::uint32_t>(std::countr_zero(desc.slice_agents))),
      instructions(std::min(desc.widest_instructions, available_instructions())), seed(desc.seed),
      now(desc.first_step) {}

Status Population::start(const Draft& source) {
    if (!draft.copy(source)) return out_of_memory;
    if (const Status status = program.compile(draft, memory); !status) return status;
    fingerprint = fsm::fingerprint(draft);
    record_words = program.vacant.size();
    for (std::uint32_t set = 0; set < program.set_count; ++set) {
        constexpr std::size_t line = cache_line / word_bytes;
        const SetRules& rules = program.sets[set];
        const auto data_words =
            static_cast<std::uint32_t>(set == 0 ? (draft.data_bytes + word_bytes - 1) / word_bytes : 0);
        sets[set].counts_stride = (rules.states.size() + line - 1) / line * line;
        if (rules.guarded || rules.updated || data_words != 0) {
            sets[set].roster.shape(rules.states.count(), data_words, slice_agents());
        }
    }
    set_keys(now);
    return {};
}

Status Population::reserve(std::uint64_t agents) {
    if (agents <= capacity) return {};
    if (agents > max_agents) return {Code::capacity, "{} agents are too many; the limit is 268435456", agents};
    const std::uint32_t slices = slice_of(static_cast<std::uint32_t>(agents) + slice_agents() - 1);
    const std::uint32_t room = slices << slice_shift;
    bool enough = ids.reserve(room) && records.reserve(std::uint64_t{room} * record_words) &&
                  rows.reserve_scratch(std::uint64_t{slices} * rows_stride()) && removed.reserve(room) &&
                  stages.reserve_scratch(std::uint64_t{slices} * stage_words()) && departures.reserve(room);
    for (std::uint32_t set = 0; set < program.set_count; ++set) {
        enough = enough && reserve_set(sets[set], room, slices) &&
                 (!program.sets[set].removes || sets[set].doomed.reserve_scratch(room)) &&
                 (!program.sets[set].guarded || unordered.reserve_scratch(room));
    }
    if (!enough) return out_of_memory;
    for (std::uint32_t slice = slice_of(capacity); slice < slices; ++slice) open_slice(*this, slice);
    capacity = room;
    return {};
}

Status Population::make_room(std::uint64_t agents) {
    const std::uint64_t needed = ids.count() + retired + agents;
    if (needed <= capacity) return {};
    return reserve(std::max<std::uint64_t>(needed, grown(capacity, max_agents)));
}

void Population::set_keys(Tick step) {
    for (std::uint32_t set = 0; set < program.set_count; ++set) sets[set].key = step_key(seed, step, set);
}

void Population::add(std::span<AgentId> agents, const std::array<StateCode, max_sets>& codes,
                     std::span<const std::byte> data) {
    Flags flags = always_closed;
    for (std::uint32_t set = 0; set < program.set_count; ++set) flags |= program.sets[set].states[codes[set]].closes;
    for (std::size_t first = 0; first < agents.size(); first += Draws::most_agents) {
        const std::span<AgentId> some = agents.subspan(first, std::min(Draws::most_agents, agents.size() - first));
        for (AgentId& agent : some) {
            agent = {ids.bits(ids.add())};
            prefetch(record(agent.index()));
            for (SetIndex& own : std::span(sets).first(program.set_count)) {
                prefetch(&own.codes[agent.index()]);
                prefetch(&own.alarms[agent.index()]);
            }
        }
        for (const AgentId agent : some) {
            set_flags(record(agent.index()), flags);
            set_id(record(agent.index()), agent);
        }
        for (std::uint32_t set = 0; set < program.set_count; ++set) place(*this, set, codes[set], some);
    }
    if (draft.data_bytes == 0) return;
    for (const AgentId agent : agents) write_data(agent.index(), data);
}

void Population::vacate(std::uint32_t index) {
    if (!id_of(record(index))) return;
    const std::uint32_t slice = slice_of(index);
    for (SetIndex& own : std::span(sets).first(program.set_count)) {
        const auto code = static_cast<StateCode>(std::exchange(own.codes[index], Byte{absent}));
        --own.counts[slice * own.counts_stride + code];
        if (own.roster.in_use()) own.roster.remove(slice, index, code);
    }
    std::ranges::copy(program.vacant, record(index));
}

void Population::free_id(std::uint32_t index) {
    retired += ids.generation(index) == last_generation;
    ids.remove(index);
}

void Population::read_data(std::uint32_t index, std::span<std::byte> data) {
    const std::uint32_t* word = sets[0].roster.data(slice_of(index), index);
    std::size_t at = 0;
    for (; at + word_bytes <= data.size(); at += word_bytes)
        std::memcpy(&data[at], word + at / word_bytes * page_rows, word_bytes);
    if (at < data.size()) std::memcpy(&data[at], word + at / word_bytes * page_rows, data.size() - at);
}

void Population::write_data(std::uint32_t index, std::span<const std::byte> data) {
    std::uint32_t* column = sets[0].roster.data(slice_of(index), index);
    for (std::size_t at = 0; at < draft.data_bytes; at += word_bytes) {
        std::uint32_t word = 0;
        if (at + word_bytes <= data.size())
            std::memcpy(&word, &data[at], word_bytes);
        else if (at < data.size())
            std::memcpy(&word, &data[at], data.size() - at);
        column[at / word_bytes * page_rows] = word;
    }
}

void Population::alert(std::uint32_t set, std::uint32_t index) {
    sets[set].alarms[index] = static_cast<Byte>(now + 1);
    sets[set].notes[slice_of(index)].has_mail = true;
}

} // namespace brigade::detail::fsm
