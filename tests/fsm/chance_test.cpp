#include "fixtures.hpp"
#include "fsm/chance.hpp"

#include <cmath>

namespace brigade::fsm::test {
namespace {

constexpr std::uint32_t population = 200'000;

/// How many standard deviations Pearson's statistic is above its mean. Outcomes that are too rare are pooled.
double misfit(const std::vector<double>& counts, const std::vector<double>& probabilities) {
    double statistic = 0, bins = 0, rest_seen = population, rest_expected = population;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        const double expected = probabilities[i] * population;
        if (expected < 20) continue;
        statistic += std::pow(counts[i] - expected, 2) / expected;
        rest_seen -= counts[i];
        rest_expected -= expected;
        ++bins;
    }
    statistic += std::pow(rest_seen - rest_expected, 2) / std::max(rest_expected, 20.0);
    return (statistic - bins) / std::sqrt(2 * bins);
}

/// Counts who leaves Idle, by step and by rule.
std::vector<double> departures(const Workers::Definition& rules, std::size_t rule_count, std::size_t steps) {
    Workers machine = Workers::create(rules, {.seed = 7}).value();
    spawn(machine, population, Task::idle, Health::well);
    std::vector<double> counts(steps * rule_count);
    for (std::size_t step = 0; step < steps; ++step) {
        run(machine, 1);
        for (const Transition& transition : machine.transitions<Task>()) ++counts[step * rule_count + transition.rule];
    }
    return counts;
}

/// The same as probabilities, if each rule throws its own die on each step, with `chance(step, rule)`.
std::vector<double> by_dice(std::size_t rule_count, std::size_t steps, auto chance) {
    std::vector<double> probabilities;
    double staying = 1;
    for (std::size_t step = 1; step <= steps; ++step) {
        for (std::size_t rule = 0; rule < rule_count; ++rule) {
            probabilities.push_back(staying * chance(step, rule));
            staying -= probabilities.back();
        }
    }
    return probabilities;
}

TEST(Chance, TheWaitIsGeometricAndTheTestCanTellAWrongRate) {
    for (const double chance : {0.002, 0.05, 0.5, 0.97}) {
        auto rules = blank();
        rules.from(Task::idle).to(Task::work).chance(chance);
        const std::vector<double> counts = departures(rules, 1, 400);
        EXPECT_LT(misfit(counts, by_dice(1, 400, [=](auto, auto) { return chance; })), 4) << chance;
        EXPECT_GT(misfit(counts, by_dice(1, 400, [=](auto, auto) { return chance * 0.94; })), 4) << chance;
    }
}

TEST(Chance, RivalsAreIndependentAndTriedInOrder) {
    constexpr std::array chances{0.01, 0.05, 0.2, 0.05, 0.1, 0.03, 0.3};
    constexpr std::array<std::uint32_t, 7> least_steps{0, 4, 4, 4, 4, 4, 9};
    auto rules = blank();
    for (std::size_t i = 0; i < chances.size(); ++i) {
        rules.from(Task::idle).to(Task::work).chance(chances[i]).after(least_steps[i]);
    }
    const auto chance = [&](std::size_t step, std::size_t rule) {
        return step < least_steps[rule] ? 0 : chances[rule];
    };
    EXPECT_LT(misfit(departures(rules, 7, 30), by_dice(7, 30, chance)), 4);
}

TEST(Chance, OnlyStepsOnWhichGatesAndGuardsAllowCount) {
    auto rules = blank();
    rules.from(Task::idle).to(Task::work).chance(0.1).only_while(Health::well);
    rules.from(Task::idle).to(Task::flee).chance(0.2).when([](Scratch<int>& steps) { return ++steps.value % 4 == 0; });
    rules.from(Health::well).to(Health::hurt).after(3);
    rules.from(Health::hurt).to(Health::well).after(2);
    const auto chance = [](std::size_t step, std::size_t rule) {
        return rule == 0 ? 0.1 * ((step - 1) % 5 < 3) : 0.2 * (step % 4 == 0);
    };
    EXPECT_LT(misfit(departures(rules, 2, 40), by_dice(2, 40, chance)), 4);
}

TEST(Chance, AGatePausesTheCountdownThatWasDrawnOnEntry) {
    auto rules = blank();
    rules.from(Task::idle).to(Task::work).chance(0.02).only_while(Health::well);
    Workers unhindered = Workers::create(rules).value(), hindered = Workers::create(rules).value();
    const std::vector<AgentId> agents = spawn(unhindered, 500, Task::idle, Health::well);
    spawn(hindered, 500, Task::idle, Health::well);
    for (const auto& [health, steps] : {std::pair{Health::well, 9}, {Health::hurt, 300}, {Health::well, 31}}) {
        ASSERT_TRUE(hindered.force(agents, health));
        run(hindered, steps);
    }
    run(unhindered, 40);
    for (const AgentId agent : agents) EXPECT_EQ(hindered.state<Task>(agent), unhindered.state<Task>(agent));
}

TEST(Chance, SetsNeighboursAndStepsDoNotShareTheirLuck) {
    auto rules = blank();
    rules.from(Task::idle).to(Task::idle).chance(0.5);
    rules.from(Health::well).to(Health::well).chance(0.5);
    Workers machine = Workers::create(rules).value();
    const std::vector<AgentId> agents = spawn(machine, std::size_t{2} * population, Task::idle, Health::well);
    std::vector<std::size_t> patterns(population);
    for (int step = 0; step < 2; ++step) {
        run(machine, 1);
        for (const AgentId agent : agents) {
            std::size_t& pattern = patterns[agent.index() / 2];
            pattern = (pattern * 2 + machine.changed<Task>(agent)) * 2 + machine.changed<Health>(agent);
        }
    }
    std::vector<double> counts(256);
    for (const std::size_t pattern : patterns) ++counts[pattern];
    EXPECT_LT(misfit(counts, std::vector<double>(256, 1.0 / 256)), 4);
}

TEST(Chance, ZeroNeverComesAndOneAlwaysDoes) {
    auto rules = blank();
    rules.from(Task::idle).to(Task::flee).chance(0);
    rules.from(Task::idle).to(Task::work).chance(1).after(2);
    EXPECT_THAT(departures(rules, 2, 2), testing::ElementsAre(0, 0, 0, population));
}

TEST(Chance, TheIntegerArithmeticIsCloseToTheRealThingAtEveryScale) {
    using namespace detail::fsm;
    for (const double chance : {1e-9, 1e-7, 1e-4, 0.01, 0.5, 0.999999}) {
        const double exact_chance = static_cast<double>(to_odds(chance)) / static_cast<double>(certain);
        for (std::uint64_t distance = 1; distance < certain - 256; distance += distance / 500 + 1) {
            for (const std::uint64_t roll : {certain - distance, distance + 255}) {
                const double exact = std::log(static_cast<double>(roll) / certain) / std::log1p(-exact_chance);
                const double slack = 1 + exact * 1e-4 + 3e-8 / exact_chance;
                const std::uint32_t log = Logarithm(static_cast<std::uint32_t>(roll)).value();
                ASSERT_NEAR(Countdown(to_odds(chance)).failures(log), std::min<double>(exact, max_steps), slack)
                    << roll;
            }
        }
    }
}

} // namespace
} // namespace brigade::fsm::test
