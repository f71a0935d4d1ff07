#include "history.hpp"

#include "failure.hpp"
#include "report.hpp"
#include "table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace brigade::cli {
namespace {

constexpr Tick most_rows = 1'000'000; // what a spreadsheet opens

Tick most_intervals(const Scenario& scenario) { return most_rows / std::max<Tick>(scenario.resources.size(), 1) - 1; }

/// Whole seconds, as few as keep the samples to about what a chart can show.
Tick default_interval(const Scenario& scenario, Tick ticks) {
    const Tick intervals = std::min<Tick>(120, most_intervals(scenario));
    return std::max<Tick>(divide_up(ticks, intervals * scenario.ticks_per_second), 1) * scenario.ticks_per_second;
}

/// A name as a cell that a spreadsheet reads as text: an apostrophe keeps it from being taken for a formula.
std::string text_cell(std::string_view name) {
    const std::size_t first = name.find_first_not_of(' ');
    const bool needs_apostrophe = name.find_first_of("=+-@'") == first && first != std::string_view::npos;
    const bool needs_quotes = name.find_first_of(",;\" ") != std::string_view::npos;
    std::string cell = needs_apostrophe ? "'" : "";
    for (const char c : name) cell.append(c == '"' ? 2 : 1, c);
    return needs_quotes ? '"' + cell + '"' : cell;
}

} // namespace

History::History(const Scenario& scenario, Tick end, std::optional<Tick> every)
    : scenario_(&scenario), end_(end), every_(every.value_or(default_interval(scenario, end - scenario.world.tick()))),
      csv_("tick,seconds,resource,introduced,station,slots,cargo,consumed,exported\n") {
    const Tick ticks = end - scenario.world.tick();
    if (divide_up(ticks, every_) > most_intervals(scenario))
        throw Failure(Exit::bad_input, fmt::format("brigade: the CSV would have over {} rows; use --every {} or more",
                                                   count(most_rows), divide_up(ticks, most_intervals(scenario))));
    sample();
}

Tick History::next_sample_tick() const { return std::min(last_sample_tick_ + every_, end_); }

void History::sample() {
    const Tick tick = last_sample_tick_ = scenario_->world.tick();
    const double seconds = static_cast<double>(tick) / scenario_->ticks_per_second;
    for (const auto& [name, books] : all_books(*scenario_)) {
        fmt::format_to(std::back_inserter(csv_), "{},{:.3f},{},{},{},{},{},{},{}\n", tick, seconds, text_cell(name),
                       books.introduced, books.station, books.slots, books.cargo, books.consumed, books.exported);
    }
}

} // namespace brigade::cli
