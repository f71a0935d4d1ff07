#pragma once

#include <brigade/scenario.hpp>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <stdexcept>
#include <string>

namespace brigade::test {

/// Six lines to add to, so that a test's own text starts at line 7.
inline const std::string camp = R"(links = [{ between = ["forest", "yard"] }]
[nodes]
forest = [0, 0]
yard = [3, 4]
[stations]
woodcutter = { at = "forest", makes = { log = 1 } }
)";

/// With a station that takes the logs: a test's own text starts at line 8.
inline const std::string camp_with_stove = camp + "stove = { at = \"yard\", needs = { log = 1 } }\n";

inline Scenario load(const std::string& text) {
    LoadResult loaded = parse_scenario(text);
    if (!loaded) throw std::runtime_error(loaded.error().message());
    return std::move(loaded).value();
}

template <class Entry>
const Entry& named(const Roster<Entry>& roster, const std::string& name) {
    const Entry* entry = roster.find(name);
    if (!entry) throw std::runtime_error("nothing is called " + name);
    return *entry;
}

inline NodeInfo node(const Scenario& scenario, const std::string& name) {
    return scenario.world.node(named(scenario.nodes, name).id).value();
}

inline LinkInfo link(const Scenario& scenario, std::uint32_t index) {
    return scenario.world.link(scenario.world.link_id(index)).value();
}

inline WorkerInfo first_worker(const Scenario& scenario, std::size_t crew = 0) {
    return scenario.world.worker(scenario.crews[crew].workers.at(0)).value();
}

inline void expect_refusal(const std::string& text, std::uint32_t line, const std::string& cause) {
    SCOPED_TRACE(text.substr(0, 1000));
    const LoadResult loaded = parse_scenario(text);
    ASSERT_FALSE(loaded.ok());
    EXPECT_EQ(loaded.error().line, line) << loaded.error().cause;
    EXPECT_THAT(loaded.error().cause, testing::HasSubstr(cause));
}

} // namespace brigade::test
