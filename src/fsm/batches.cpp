#include "fsm/batches.hpp"

namespace brigade::detail::fsm {
namespace {

/// Few pages have an agent that passes and very few have more than three, so this needs no branch for those.
std::size_t list_rows(std::span<const std::uint64_t> masks, Batches::Position* positions) {
    std::array<std::uint16_t, Batches::most_visits> visits;
    std::size_t visit_count = 0, count = 0;
    for (std::size_t visit = 0; visit < masks.size(); ++visit) {
        visits[visit_count] = static_cast<std::uint16_t>(visit);
        visit_count += masks[visit] != 0;
    }
    for (const std::size_t visit : std::span(visits.data(), visit_count)) {
        for (std::uint64_t mask = masks[visit]; mask != 0;) {
            for (int i = 0; i < 3; ++i, mask &= mask - 1) {
                const auto row = static_cast<std::size_t>(std::countr_zero(mask | std::uint64_t{1} << 63));
                positions[count] = static_cast<Batches::Position>(visit * page_rows + row);
                count += mask != 0;
            }
        }
    }
    return count;
}

} // namespace

Batches::Batches(const Slice& slice) : slice_(slice), roster_(slice.index().roster), batch_(slice.common) {
    Roster& with_data = slice.population.sets[0].roster;
    batch_.pages = roster_.pages(slice.number);
    batch_.staged = slice.staged;
    batch_.data_pages = with_data.in_use() ? with_data.pages(slice.number) : nullptr;
}

bool Batches::select(StateCode code) {
    size_ = roster_.size(slice_.number, code);
    order_ = roster_.order(slice_.number, code);
    visits_ = static_cast<std::uint32_t>((size_ + page_rows - 1) / page_rows);
    std::fill_n(selected_.begin(), visits_, largest_u64);
    if (size_ != 0) selected_[visits_ - 1] = largest_u64 >> (0 - size_) % page_rows;
    return size_ != 0;
}

void Batches::select_agent(std::uint32_t index) {
    const Roster::Place place = roster_.places()[index];
    single_page_ = static_cast<std::uint16_t>(place / page_rows);
    order_ = &single_page_;
    size_ = 0;
    visits_ = 1;
    selected_[0] = std::uint64_t{1} << place % page_rows;
}

void Batches::drop_marked(const std::uint64_t* by_page) {
    for (std::size_t visit = 0; visit < visits_; ++visit) selected_[visit] &= ~by_page[order_[visit]];
}

void Batches::keep_ready(std::uint64_t* masks, Flags gates, std::uint32_t least_steps) const {
    if (gates == 0 && least_steps <= 1) return;
    const std::uint32_t* records = slice_.population.records.data();
    const std::size_t stride = slice_.population.record_words, entered_at = slice_.rules().offset + entered_word;
    const Moment latest_entry = slice_.now - least_steps;
    for (std::size_t visit = 0; visit < visits_; ++visit) {
        const std::uint32_t* indices = indices_of(visit);
        std::uint64_t ready = 0;
        for (auto row = static_cast<std::size_t>(std::bit_width(masks[visit])); row-- > 0;) {
            const std::uint32_t* record = records + indices[row] * stride;
            const std::uint64_t open = (flags_of(record) & gates) == 0, rested = record[entered_at] <= latest_entry;
            ready = ready * 2 + (open & rested);
        }
        masks[visit] &= ready;
    }
}

void Batches::update(const Kernel& kernel) { run(kernel, selected_.data()); }

std::span<const Batches::Position> Batches::test(const Clause& clause, Position* passed) {
    const SetRules& rules = slice_.rules();
    std::array<std::uint64_t, most_visits> masks;
    std::copy_n(selected_.begin(), visits_, masks.begin());
    if (size_ != 0) keep_ready(masks.data(), clause.gates, clause.least_steps);
    batch_.scratch = slice_.population.records.data() + rules.offset + rules.scratch_word + clause.scratch;
    run(clause.guard, masks.data());
    return {passed, list_rows({masks.data(), visits_}, passed)};
}

void Batches::run(const Kernel& kernel, std::uint64_t* masks) {
    constexpr std::uint32_t visits_between_fetches = 2;
    for (std::uint32_t first = 0; first < visits_; first += batch_.visits) {
        batch_.visits = std::min(visits_ - first, slice_.lookahead.active() ? visits_between_fetches : visits_);
        batch_.order = order_ + first;
        batch_.masks = masks + first;
        slice_.lookahead.advance(batch_.visits);
        kernel.run(batch_);
    }
}

} // namespace brigade::detail::fsm
