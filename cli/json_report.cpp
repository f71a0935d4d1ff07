// The only file that sees nlohmann-json.

#include "report.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <array>
#include <cmath>

namespace brigade::cli {
namespace {

using Json = nlohmann::ordered_json;

double rounded(double number) { return std::round(number * 1e6) / 1e6; }

const char* name_of(Activity activity) {
    constexpr std::array names{"no_input", "output_full", "short_of_staff", "working", "absent"};
    return names[static_cast<std::size_t>(activity)];
}

Json as_json(const ResourceFigures& resource) {
    const Totals& books = resource.books;
    return {{"introduced", books.introduced}, {"station", books.station},   {"slots", books.slots},
            {"cargo", books.cargo},           {"consumed", books.consumed}, {"exported", books.exported}};
}

/// `done` is the key of its cycles or deliveries.
Json as_json(const Workload& workload, const char* done, const Json& own_fields) {
    Json row{{done, workload.done},
             {"ticks", workload.ticks},
             {"busy", rounded(workload.busy)},
             {"stalled", Json::object()}};
    for (std::size_t reason = 0; reason < stall_reasons; ++reason)
        if (const double share = rounded(workload.stalled[reason]); share > 0)
            row["stalled"][name_of(static_cast<Activity>(reason))] = share;
    row["state"] = name_of(workload.now);
    row.update(own_fields);
    return row;
}

Json as_json(const StationFigures& station) {
    return as_json(station.workload, "cycles",
                   {{"input_stock", station.info.input_stock},
                    {"output_stock", station.info.output_stock},
                    {"waiting_to_take", station.info.waiting_to_take},
                    {"waiting_to_put", station.info.waiting_to_put}});
}

Json as_json(const ChainFigures& chain) {
    return as_json(chain.workload, "delivered",
                   {{"taken", chain.info.taken},
                    {"slots", chain.info.slot_count},
                    {"staffed", chain.info.staffed},
                    {"items", chain.info.items}});
}

Json as_json(const RefusalFigures& refusal) {
    return {{"tick", refusal.tick},
            {"line", refusal.line},
            {"command", refusal.command},
            {"times", refusal.times},
            {"cause", refusal.cause}};
}

Json as_json(const LinkFigures& link) {
    return {{"between", Json::array({link.a, link.b})},
            {"capacity", link.info.capacity},
            {"waited_ticks", link.info.waited_ticks},
            {"mean_queue", rounded(link.mean_queue)},
            {"queued", link.info.queued}};
}

Json as_json(const BlockedFigures& group) {
    return {{"at", group.at}, {"goal", group.goal}, {"workers", group.workers}, {"carrying", group.carrying}};
}

Json summary_of(const Report& report) {
    const Stats& stats = report.stats;
    return {{"tick", report.tick},
            {"ticks_per_second", report.ticks_per_second},
            {"checksum", report.checksum},
            {"balanced", report.balanced},
            {"timeline", {{"given", report.commands_given}, {"pending", report.commands_pending}}},
            {"workers",
             {{"total", stats.workers},
              {"hauling", stats.hauling},
              {"slotted", stats.slotted},
              {"travelling", stats.travelling},
              {"idle", stats.idle},
              {"blocked", stats.blocked},
              {"queued", stats.queued}}}};
}

/// An object by name, or an array of rows that have none. It is printed a row at a time, each on its own line,
/// because a level can have a million.
template <class Figures>
void print_rows(std::string_view key, const std::vector<Figures>& rows) {
    constexpr bool named = requires(Figures row) { row.name; };
    fmt::print("  \"{}\": {}", key, named ? '{' : '[');
    for (const Figures& row : rows) {
        fmt::print("{}\n    ", &row == rows.data() ? "" : ",");
        if constexpr (named) fmt::print("{}: ", Json(row.name).dump());
        fmt::print("{}", as_json(row).dump());
    }
    fmt::print("{}{},\n", rows.empty() ? "" : "\n  ", named ? '}' : ']');
}

} // namespace

void print_json(const Report& report) {
    fmt::print("{{\n");
    const Json summary = summary_of(report);
    for (const auto& field : summary.items()) fmt::print("  \"{}\": {},\n", field.key(), field.value().dump());
    print_rows("resources", report.resources);
    print_rows("stations", report.stations);
    print_rows("chains", report.chains);
    print_rows("queued_links", report.queued_links);
    print_rows("blocked", report.blocked);
    print_rows("refused", report.refusals);
    const Json performance{{"load_seconds", rounded(report.timing.load_seconds)},
                           {"run_seconds", rounded(report.timing.run_seconds)},
                           {"ticks_per_second", std::round(report.speed)},
                           {"memory_bytes", report.stats.memory_bytes}};
    fmt::print("  \"performance\": {}\n}}\n", performance.dump());
}

} // namespace brigade::cli
