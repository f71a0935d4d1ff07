#include "fixtures.hpp"

#include <limits>

// NOLINTBEGIN(clang-analyzer-optin.core.EnumCastOutOfRange): unknown states are among the mistakes to test.
namespace brigade::fsm::test {
namespace {

using testing::HasSubstr;
using Rules = Workers::Definition&;

std::string refusal_of(const std::function<void(Rules)>& write) {
    auto rules = blank();
    write(rules);
    const Built<Workers> machine = Workers::create(rules);
    return machine ? "accepted" : machine.message().c_str();
}

TEST(Definition, AnUnknownTargetIsRefusedByName) {
    EXPECT_EQ(refusal_of([](Rules rules) { rules.from(Task::work).to(Task{7}); }),
              "transition 0 (Task: Work -> 7): the target names the unknown state 7; Task has the states 0 to 2");
    EXPECT_EQ(refusal_of([](Rules rules) { rules.from_any<Health>().after(3); }),
              "transition 0 (Health: any state -> nothing): it has no target");
}

TEST(Definition, AChanceOutsideZeroToOneIsRefusedByName) {
    const auto with_chance = [](double chance) {
        return refusal_of([=](Rules rules) { rules.from(Health::hurt).to(Health::dead).chance(chance); });
    };
    EXPECT_EQ(with_chance(1.5), "transition 0 (Health: Hurt -> Dead): the chance is 1.5; it must be 0 to 1");
    EXPECT_THAT(with_chance(-0.01), HasSubstr("the chance is -0.01"));
    EXPECT_THAT(with_chance(std::numeric_limits<double>::quiet_NaN()), HasSubstr("the chance is nan"));
    EXPECT_EQ(with_chance(0), "accepted");
    EXPECT_EQ(with_chance(1), "accepted");
}

TEST(Definition, OtherMistakesAreNamed) {
    const std::pair<void (*)(Rules), const char*> cases[] = {
        {[](Rules rules) { rules.from(Task{3}).back(); }, "the source names the unknown state 3"},
        {[](Rules rules) { rules.from(Task::idle).back().on(Alarm{2}); }, "signal 2 was never named"},
        {[](Rules rules) { rules.from(Task::idle).back().after(5).timeout(4); }, "comes before the least time of 5"},
        {[](Rules rules) { rules.from(Task::idle).back().after(max_steps + 1); }, "it waits 536870913 steps"},
        {[](Rules rules) { rules.from(Task::idle).back().only_while(Health{9}); }, "a gate names the unknown state 9"},
        {[](Rules rules) { rules.never_while<Task>(Health{255}); }, "Task: a gate names the unknown state 255"},
        {[](Rules rules) { rules.update(Task{4}, [] {}); }, "an update names the unknown state 4"},
        {[](Rules rules) { rules.on_exit(Task{4}, [](AgentId) {}); }, "a hook names the unknown state 4"},
        {[](Rules rules) { rules.from(Task::idle).when([] { return true; }).when([] { return true; }); }, "two guards"},
        {[](Rules rules) { rules.states<Task>("Task", {"Idle"}); }, "set 0 is defined twice"},
        {[](Rules rules) { rules.from(Task::idle).back().label(""); }, "has 0 bytes"},
        {[](Rules rules) { rules.blueprint().add_transition({.set = 5}); }, "transition 0 names set 5"},
        {[](Rules rules) { rules.blueprint().transition(3).to = 0; }, "there is no transition 3"},
        {[](Rules rules) {
             for (std::uint32_t i = 0; i <= max_rules; ++i) rules.from(Task::idle).back();
         },
         "at most 8192"},
        {[](Rules rules) {
             for (std::uint32_t i = 0; i < 200; ++i) rules.from(Task::idle).back().after(i);
         },
         "more than 128 timers"},
    };
    for (const auto& [write, expected] : cases) EXPECT_THAT(refusal_of(write), HasSubstr(expected));
}

TEST(Definition, EverySetNeedsDistinctNames) {
    Workers::Definition rules;
    EXPECT_THAT(Workers::create(rules).message().c_str(), HasSubstr("no set of states"));
    rules.states<Task>("Task", {"Idle"});
    EXPECT_STREQ(Workers::create(rules).message().c_str(), "the states of set 1 were never named");
    rules.states<Health>("Health", {"Well", "Well"});
    EXPECT_STREQ(Workers::create(rules).message().c_str(), "Health has the name Well twice");
}

TEST(Definition, ANegativeEnumIsNotTakenForAnyState) {
    enum class Signed : std::int32_t { only };
    Machine<Signed>::Definition rules;
    rules.states<Signed>("Signed", {"Only"});
    rules.from(Signed{-1}).to(Signed::only);
    EXPECT_EQ(Machine<Signed>::create(rules).code(), Code::invalid);
}

TEST(Definition, ASliceThatIsNoPowerOfTwoIsRefused) {
    EXPECT_THAT(Workers::create(blank(), {.slice_agents = 100}).message().c_str(), HasSubstr("slice_agents is 100"));
}

TEST(DefinitionDeathTest, TakingTheMachineOfARefusalPrintsTheCause) {
    auto rules = blank();
    rules.from(Task::idle).to(Task::work).chance(2);
    EXPECT_DEATH(Workers::create(rules).value(), "Idle -> Work.*the chance is 2");
}

TEST(Definition, TheLargestSetCanBeBuiltFromRunTimeData) {
    std::vector<std::string> names;
    Blueprint blueprint;
    for (std::uint32_t state = 0; state < max_states; ++state) {
        names.push_back(std::to_string(state));
        blueprint.add_transition({.from = state, .to = (state + 1) % max_states, .signal = 0});
    }
    blueprint.define_set(0, "Ring", std::vector<std::string_view>(names.begin(), names.end()));
    blueprint.define_signals(std::vector<std::string_view>{"Turn"});
    Core core = Core::create(blueprint).value();
    AgentId agent;
    ASSERT_TRUE(core.spawn({&agent, 1}, std::vector<StateRef>{{0, 248}}));
    for (const char* expected : {"249", "0"}) {
        ASSERT_TRUE(core.signal_all(0));
        ASSERT_TRUE(core.step());
        EXPECT_EQ(core.name({0, core.read(agent, 0).state.number}), expected);
    }
}

TEST(Definition, TheFingerprintFollowsTheRulesButNotLabelsOrSeeds) {
    const auto fingerprint = [](double chance, Health gate, const char* label, std::uint64_t seed) {
        auto rules = blank();
        rules.from(Task::idle).to(Task::work).chance(chance).only_while(gate).label(label);
        return Workers::create(rules, {.seed = seed}).value().fingerprint();
    };
    const std::uint64_t original = fingerprint(0.5, Health::well, "a", 1);
    EXPECT_EQ(fingerprint(0.5, Health::well, "b", 2), original);
    EXPECT_NE(fingerprint(0.50001, Health::well, "a", 1), original);
    EXPECT_NE(fingerprint(0.5, Health::hurt, "a", 1), original);
}

TEST(Mermaid, ShowsEverySetAndCondition) {
    auto rules = blank();
    rules.from(Task::idle).to(Task::work).when([] { return true; }).label("rested").after(10).timeout(50);
    rules.from(Task::work).back().chance(0.07).only_while(Health::well, Health::hurt);
    rules.from_any<Task>().to(Task::flee).on(Alarm::horn);
    rules.never_while<Task>(Health::dead);
    rules.from(Health::dead).remove();
    EXPECT_EQ(Workers::create(rules).value().mermaid(), R"(stateDiagram-v2
    state "Task, never while Dead" as s0 {
        state "Idle" as s0_0
        state "Work" as s0_1
        state "Flee" as s0_2
        s0_0 --> s0_1 : rested, after 10, timeout 50
        state "previous state" as s0_previous
        s0_1 --> s0_previous : 7% a step, only while Well or Hurt
        state "any state" as s0_any
        s0_any --> s0_2 : on Horn
    }
    state "Health" as s1 {
        state "Well" as s1_0
        state "Hurt" as s1_1
        state "Dead" as s1_2
        s1_2 --> [*]
    }
)");
}

TEST(Mermaid, NamesStayText) {
    auto rules = blank();
    rules.from(Task::idle).back().label("hp < 3;\n\"été\" %%");
    EXPECT_THAT(Workers::create(rules).value().mermaid(), HasSubstr(" : hp #60; 3#59;#10;#34;été#34; #37;#37;\n"));
}

} // namespace
} // namespace brigade::fsm::test
// NOLINTEND(clang-analyzer-optin.core.EnumCastOutOfRange)
