// A machine made at run time from a table, as it might come from a designer's file: no enums and no lambdas.

#include <brigade/fsm/core.hpp>

#include <array>
#include <cstdio>
#include <string_view>

int main() {
    using namespace brigade::fsm;
    constexpr std::array<std::string_view, 3> states{"Work", "Hungry", "Eat"};
    constexpr std::array<std::string_view, 1> signals{"Dinner bell"};
    constexpr std::array<TransitionDesc, 3> table{{
        {.from = 0, .to = 1, .after_steps = 100, .chance = 0.02},
        {.from = 1, .to = 2, .timeout_steps = 500, .signal = 0},
        {.from = 2, .to = 0, .after_steps = 20},
    }};

    Blueprint blueprint;
    blueprint.define_set(0, "Need", states);
    blueprint.define_signals(signals);
    for (const TransitionDesc& row : table) blueprint.add_transition(row);

    Built<Core> built = Core::create(blueprint);
    if (!built) {
        std::printf("the table is wrong: %s\n", built.message().c_str());
        return 1;
    }
    Core& workers = built.value();
    std::array<AgentId, 1000> agents;
    workers.spawn(agents, std::array{StateRef{0, 0}}).or_abort();
    while (workers.now() < 150) workers.step().or_abort();
    workers.signal_all(0).or_abort();
    workers.step().or_abort();
    std::printf("%u came to dinner\n", workers.count({0, 2}));
}
