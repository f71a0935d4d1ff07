#include "run.hpp"

#include "failure.hpp"
#include "history.hpp"
#include "output_file.hpp"
#include "progress.hpp"
#include "report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <filesystem>

namespace brigade::cli {
namespace {

using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) { return std::chrono::duration<double>(Clock::now() - start).count(); }

Scenario load(const std::string& file) {
    LoadResult loaded = load_scenario(file);
    if (!loaded) throw Failure(Exit::bad_input, loaded.error().message());
    return std::move(loaded).value();
}

/// Steps in strides short enough to keep the progress line moving. How ticks are split changes no result.
/// Returns the seconds spent inside the engine.
double simulate(World& world, Tick end, std::optional<History>& history, bool quiet) {
    constexpr double stride_seconds = 0.05;
    Progress progress(end);
    double engine_seconds = 0;
    Tick stride = 1;
    while (world.tick() < end) {
        const Tick stop = history ? history->next_sample_tick() : end;
        const Tick ticks = std::min(stride, stop - world.tick());
        const auto start = Clock::now();
        if (const Status status = world.step(ticks); !status)
            throw Failure(Exit::run_failed,
                          fmt::format("brigade: at tick {}: {}", world.tick(), status.message().c_str()));
        const double seconds = seconds_since(start);
        engine_seconds += seconds;
        if (seconds > 2 * stride_seconds) stride = std::max<Tick>(ticks / 2, 1);
        if (seconds < stride_seconds && ticks == stride) stride *= 2;

        if (history && world.tick() == stop) history->sample();
        if (!quiet) progress.show(world.tick());
    }
    return engine_seconds;
}

} // namespace

void run(const RunOptions& options) {
    std::optional<OutputFile> csv_file;
    if (options.csv_file) {
        std::error_code either_is_missing;
        if (std::filesystem::equivalent(*options.csv_file, options.file, either_is_missing))
            throw Failure(Exit::bad_input, "brigade: --csv would overwrite the scenario");
        csv_file.emplace(*options.csv_file);
    }

    Timing timing;
    const auto start = Clock::now();
    Scenario scenario = load(options.file);
    timing.load_seconds = seconds_since(start);

    const Tick end = options.ticks.value_or(scenario.run_ticks);
    std::optional<History> history;
    if (csv_file) history.emplace(scenario, end, options.csv_every);
    timing.run_seconds = simulate(scenario.world, end, history, options.quiet);

    if (csv_file && history) csv_file->write(history->csv());
    const Report report = make_report(scenario, timing);
    if (options.json) {
        print_json(report);
    } else {
        print_text(report, options.all_rows);
    }
    if (std::fflush(stdout) != 0) throw Failure(Exit::run_failed, "brigade: cannot write the report");
}

} // namespace brigade::cli
