#include "engine/parts.hpp"
#include "harness/timing.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace brigade::bench::engine {
namespace {

/// A figure that workloads.c prints, and how many times better than the reference model's it must be.
struct Target {
    std::string figure;
    double least_ratio;
};

struct Level {
    std::string workload;
    int workers;
    std::vector<Target> targets;
};

std::vector<Level> levels() {
    return {
        {"colony", 1'000, {{"tick_us", 15}}},
        {"colony", 20'000, {{"tick_us", 40}, {"p99_tick_us", 12}, {"extract_us", 3}, {"hash_us", 2}}},
        {"colony",
         200'000,
         {{"tick_us", 100},
          {"p99_tick_us", 25},
          {"extract_us", 3},
          {"hash_us", 2},
          {"totals_us", 30},
          {"stats_us", 30},
          {"get_1000_us", 1}}},
        {"colony",
         1'000'000,
         {{"tick_us", 100}, {"p99_tick_us", 25}, {"extract_us", 3}, {"build_ms", 2}, {"peak_mib", 1.2}}},
        {"haul", 20'000, {{"tick_us", 20}, {"extract_us", 4}}},
        {"haul", 200'000, {{"tick_us", 30}, {"build_ms", 2}}},
        {"haul", 1'000'000, {{"tick_us", 30}}},
        {"jam", 20'000, {{"tick_us", 2000}}},
        {"tiles", 20'000, {{"tick_us", 5}}},
        {"tiles", 200'000, {{"tick_us", 5}, {"build_ms", 2}}},
        {"belts", 20'000, {{"tick_us", 6}}},
        {"belts", 200'000, {{"tick_us", 10}}},
        {"churn", 20'000, {{"tick_us", 10}}},
        {"churn", 200'000, {{"tick_us", 20}}},
    };
}

std::string output_of(const std::string& command) {
    // A process inherits the peak memory of the one that it replaces. With a second command, the shell starts afresh.
    FILE* pipe = popen((command + "; exit $?").c_str(), "r");
    if (pipe == nullptr) throw std::runtime_error("cannot start " + command);
    std::string output;
    for (int c = std::fgetc(pipe); c != EOF; c = std::fgetc(pipe)) output += static_cast<char>(c);
    if (pclose(pipe) != 0) throw std::runtime_error(command + " failed");
    return output;
}

/// What one program printed in several runs of one level.
class Runs {
public:
    Runs(const char* program, const Level& level)
        : command_(fmt::format("\"{}\" {} {} 1 300", program, level.workload, level.workers)) {}

    void run() {
        std::istringstream words(output_of(command_));
        for (std::string key, value; std::getline(words >> std::ws, key, '=') >> value;) values_[key].push_back(value);
    }

    double median_of(const std::string& figure) const {
        std::vector<double> numbers;
        for (const std::string& value : values_.at(figure)) numbers.push_back(std::stod(value));
        return median(numbers);
    }

    std::string latest_result() const { return values_.at("delivered").back() + " " + values_.at("hash").back(); }

private:
    std::string command_;
    std::map<std::string, std::vector<std::string>> values_;
};

void measure(const Level& level, Report& report) {
    Runs reference(WORKLOADS_REFERENCE, level), ours(WORKLOADS_ENGINE, level), standard(WORKLOADS_STANDARD, level);
    const std::string name = fmt::format("{} {}", level.workload, level.workers);
    const bool small = level.workers <= 20'000;
    for (int round = 0; round < (small ? 5 : 3); ++round) {
        if (small || round == 0) reference.run();
        ours.run();
        standard.run();
        if (ours.latest_result() != reference.latest_result()) {
            throw std::runtime_error(name + ": the engine's results differ from the reference model's");
        }
    }
    for (const auto& [figure, least_ratio] : level.targets) {
        const std::size_t unit = figure.rfind('_');
        report.add({name + " " + figure.substr(0, unit), figure.substr(unit + 1), ours.median_of(figure),
                    "reference model", reference.median_of(figure), least_ratio});
    }
    report.add({name + " tick, standard ruleset", "us", standard.median_of("tick_us"), "fbs_0_1 ruleset",
                ours.median_of("tick_us"), 1 / 1.15});
}

} // namespace

void measure_speed(Report& report) {
    for (const Level& level : levels()) measure(level, report);
}

} // namespace brigade::bench::engine
