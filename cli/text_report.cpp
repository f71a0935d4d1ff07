#include "groups.hpp"
#include "report.hpp"
#include "table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace brigade::cli {
namespace {

constexpr std::size_t most_rows = 40;
constexpr std::size_t most_links = 10;

std::string counted(std::uint64_t number, std::string_view noun) {
    return fmt::format("{} {}{}", count(number), noun, number == 1 ? "" : "s");
}

std::string percent(double share) { return decimal(100 * share, 0) + '%'; }

std::string per_minute(std::uint64_t amount, const Report& report) {
    return decimal(ratio(amount, report.tick) * 60 * report.ticks_per_second, 1);
}

std::string game_time(const Report& report) {
    const Tick seconds = report.tick / report.ticks_per_second;
    const auto in_two_units = [](Tick small, std::string_view large_unit, std::string_view small_unit) {
        const std::string rest = small % 60 == 0 ? "" : fmt::format(" {} {}", small % 60, small_unit);
        return fmt::format("{} {}{}", count(small / 60), large_unit, rest);
    };
    if (seconds >= 3600) return in_two_units(seconds / 60, "h", "min");
    if (seconds >= 60) return in_two_units(seconds, "min", "s");
    return fmt::format("{:.3g} s", ratio(report.tick, report.ticks_per_second));
}

std::string clock_time(double seconds) {
    return seconds < 1 ? decimal(1000 * seconds, seconds < 0.01 ? 2 : 0) + " ms" : decimal(seconds, 1) + " s";
}

std::string name_in_row(std::string_view name, bool own) { return own ? std::string(name) : without_copy_number(name); }

void note_hidden_rows(Table& table, std::size_t hidden) {
    if (hidden > 0) table.add_note(fmt::format("... {} more; --all lists them", count(hidden)));
}

void print_overview(const Report& report) {
    const Stats& stats = report.stats;
    fmt::print("{}, {}, {}, {}, {}\n", counted(stats.workers, "worker"), counted(stats.stations, "station"),
               counted(stats.chains, "chain"), counted(stats.nodes, "node"), counted(stats.links, "link"));
    fmt::print("After {} of game time ({})", game_time(report), counted(report.tick, "tick"));

    const std::array<std::pair<std::uint32_t, std::string_view>, 5> states{{{stats.hauling, "hauling"},
                                                                            {stats.slotted, "on chains"},
                                                                            {stats.travelling, "on the way"},
                                                                            {stats.idle, "idle"},
                                                                            {stats.blocked, "blocked"}}};
    std::string_view separator = ": ";
    for (const auto& [workers, state] : states)
        if (workers > 0) fmt::print("{}{} {}", std::exchange(separator, ", "), count(workers), state);
    if (stats.queued > 0) fmt::print("; {} of them queuing for a link", count(stats.queued));
    fmt::print("\n");
}

void print_resources(const Report& report, bool all_rows) {
    Table table(
        {"Resource", ">Made", ">a minute", ">Used", ">a minute", ">In stock", ">On chains", ">Carried", ">Exported"});
    const bool any_exported = std::ranges::any_of(report.resources, [](auto& row) { return row.books.exported > 0; });
    const std::size_t shown = all_rows ? report.resources.size() : std::min(report.resources.size(), most_rows);
    for (const auto& [name, books] : std::span(report.resources).first(shown))
        table.add({std::string(name), count(books.introduced), per_minute(books.introduced, report),
                   count(books.consumed), per_minute(books.consumed, report), count(books.station),
                   report.chains.empty() ? "" : count(books.slots), count(books.cargo),
                   any_exported ? count(books.exported) : ""});
    note_hidden_rows(table, report.resources.size() - shown);
    table.add_note(report.balanced ? "The books balance: every item made is accounted for."
                                   : "THE BOOKS DO NOT BALANCE. This is a fault in Brigade: please report it.");
    table.print();
}

std::string describe(const StationFigures& station) {
    if (station.activity == Activity::no_input) return fmt::format("waiting for {}", station.input);
    if (station.activity == Activity::output_full) return fmt::format("full of {}", station.output);
    return "working";
}

std::string describe(const ChainFigures& chain) {
    if (chain.activity == Activity::no_input) return fmt::format("waiting for {}", chain.resource);
    if (chain.activity == Activity::output_full) return "backed up";
    if (chain.activity == Activity::short_of_staff) return "short of staff";
    return "working";
}

/// What most of the members are doing, and how many of them unless it is all.
template <class Figures>
std::string commonest_activity(const Group<Figures>& group) {
    std::array<std::size_t, static_cast<std::size_t>(Activity::short_of_staff) + 1> tally = {};
    const Figures* example = group.members[0];
    const auto tally_of = [&](const Figures* row) -> std::size_t& {
        return tally[static_cast<std::size_t>(row->activity)];
    };
    for (const Figures* member : group.members)
        if (++tally_of(member) > tally_of(example)) example = member;
    if (tally_of(example) == group.members.size()) return describe(*example);
    return fmt::format("{} ({})", describe(*example), count(tally_of(example)));
}

template <class Figures>
double mean_busy(const Group<Figures>& group) {
    return ratio(group.sum([](const Figures& row) { return row.busy; }), group.members.size());
}

/// The mean, and the range if the members differ.
template <class Figures>
std::array<std::string, 2> busy_cells(const Group<Figures>& group) {
    const auto [least, most] = std::ranges::minmax(group.members, {}, &Figures::busy);
    const std::string low = percent(least->busy), high = percent(most->busy);
    return {percent(mean_busy(group)), low == high ? "" : fmt::format("{} to {}", low, high)};
}

template <class Figures>
std::string copies_cell(const Group<Figures>& group) {
    return group.members.size() > 1 ? count(group.members.size()) : "";
}

/// Stations or chains: in the file's order if they fit, and else the busiest and the idlest. `own_cells` gives the
/// columns that are particular to the kind.
template <class Figures, class OwnCells>
void print_busy_table(const std::vector<Figures>& rows, bool all_rows, const std::string& kind,
                      const std::vector<std::string>& own_headings, OwnCells own_cells) {
    std::vector<std::string> headings{kind, ">Copies", ">Busy", "Range"};
    headings.insert(headings.end(), own_headings.begin(), own_headings.end());
    headings.emplace_back("At the end");
    Table table(headings);

    auto groups = group(rows, all_rows, [](const Figures& row, bool own) { return name_in_row(row.name, own); });
    const std::size_t hidden = all_rows ? 0 : groups.size() - std::min(groups.size(), most_rows);
    if (hidden > 0) sort_descending(groups, mean_busy<Figures>);
    for (std::size_t position = 0; position < groups.size(); ++position) {
        if (position == most_rows / 2) {
            note_hidden_rows(table, hidden);
            position += hidden;
        }
        const Group<Figures>& row = groups[position];
        const auto [busy, range] = busy_cells(row);
        std::vector<std::string> cells{row.name, copies_cell(row), busy, range};
        for (std::string& cell : own_cells(row)) cells.push_back(std::move(cell));
        cells.push_back(commonest_activity(row));
        table.add(std::move(cells));
    }
    table.print();
}

void print_stations(const Report& report, bool all_rows) {
    const auto own_cells = [](const Group<StationFigures>& row) {
        const auto waiting = [](auto& station) { return station.info.waiting_to_take + station.info.waiting_to_put; };
        return std::array{count(row.sum([](auto& station) { return station.info.cycles; })), count(row.sum(waiting))};
    };
    print_busy_table(report.stations, all_rows, "Station", {">Cycles", ">In line"}, own_cells);
}

void print_chains(const Report& report, bool all_rows) {
    const auto own_cells = [&](const Group<ChainFigures>& row) {
        const std::uint64_t delivered = row.sum([](auto& chain) { return chain.info.delivered; });
        return std::array{count(delivered), per_minute(delivered, report),
                          count(row.sum([](auto& chain) { return chain.info.staffed; })),
                          count(row.sum([](auto& chain) { return chain.info.slot_count; }))};
    };
    print_busy_table(report.chains, all_rows, "Chain", {">Delivered", ">a minute", ">Staff", ">Slots"}, own_cells);
}

void print_links(const Report& report, bool all_rows) {
    if (report.queued_links.empty() && report.stats.links > 0) fmt::print("\nNobody had to queue for a link.\n");
    auto groups = group(report.queued_links, all_rows, [](const LinkFigures& link, bool own) {
        return fmt::format("{} - {}", name_in_row(link.a, own), name_in_row(link.b, own));
    });
    const auto mean_queue = [](const Group<LinkFigures>& row) {
        return ratio(row.sum([](auto& link) { return link.mean_queue; }), row.members.size());
    };
    sort_descending(groups, mean_queue);

    Table table({"Most queued link", ">Copies", ">Capacity", ">Mean queue", ">At the end"});
    const std::size_t shown = all_rows ? groups.size() : std::min(groups.size(), most_links);
    for (const auto& row : std::span(groups).first(shown)) {
        const double at_the_end = ratio(row.sum([](auto& link) { return link.info.queued; }), row.members.size());
        table.add({row.name, copies_cell(row), count(row.members[0]->info.capacity), decimal(mean_queue(row), 2),
                   decimal(at_the_end, 0)});
    }
    note_hidden_rows(table, groups.size() - shown);
    table.print();
}

void print_performance(const Report& report) {
    const double real_time = report.speed / report.ticks_per_second;
    fmt::print("\nLoaded in {}. Ran in {}: {} ticks per second, {} times real time, in {} MiB.\n",
               clock_time(report.timing.load_seconds), clock_time(report.timing.run_seconds), decimal(report.speed, 0),
               decimal(real_time, real_time < 10 ? 1 : 0), decimal(ratio(report.stats.memory_bytes, 1 << 20), 1));
    fmt::print("Checksum {}\n", report.checksum);
}

} // namespace

void print_text(const Report& report, bool all_rows) {
    print_overview(report);
    if (!report.resources.empty()) print_resources(report, all_rows);
    print_stations(report, all_rows);
    print_chains(report, all_rows);
    print_links(report, all_rows);
    print_performance(report);
}

} // namespace brigade::cli
