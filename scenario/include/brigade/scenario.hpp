#pragma once

// Loads a designer's scenario file into a World. docs/scenarios.md describes the format.
// No exception leaves these functions, and the same text gives the same world on every machine.

#include <brigade/world.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <numeric>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// On Windows a DLL imports the engine's functions and exports its own, so it needs its own mark.
#if defined(_WIN32) && defined(BRIGADE_SHARED) && defined(BRIGADE_SCENARIO_BUILDING)
#define BRIGADE_SCENARIO_API __declspec(dllexport)
#else
#define BRIGADE_SCENARIO_API BRIGADE_API
#endif

namespace brigade {

/// Things with a `name`, in the order of their making. A copy in a repeat is called "farm[3].mill".
template <class Entry>
class Roster {
public:
    Roster() = default;
    explicit Roster(std::vector<Entry> entries) : entries_(std::move(entries)), by_name_(entries_.size()) {
        std::iota(by_name_.begin(), by_name_.end(), std::uint32_t{0});
        std::sort(by_name_.begin(), by_name_.end(), [this](std::uint32_t a, std::uint32_t b) {
            const int order = entries_[a].name.compare(entries_[b].name);
            return order != 0 ? order < 0 : a < b;
        });
    }

    /// The first entry of this name, or null. It takes logarithmic time.
    [[nodiscard]] const Entry* find(std::string_view name) const {
        const auto found = std::partition_point(by_name_.begin(), by_name_.end(),
                                                [&](std::uint32_t index) { return entries_[index].name < name; });
        return found != by_name_.end() && entries_[*found].name == name ? &entries_[*found] : nullptr;
    }

    [[nodiscard]] const Entry& operator[](std::size_t index) const { return entries_[index]; }
    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    [[nodiscard]] auto begin() const { return entries_.begin(); }
    [[nodiscard]] auto end() const { return entries_.end(); }

private:
    std::vector<Entry> entries_;
    std::vector<std::uint32_t> by_name_;
};

template <class IdType>
struct Named {
    std::string name;
    IdType id = {};
};

/// A station or chain, with the description that it was made from.
template <class IdType, class Desc>
struct Described {
    std::string name;
    IdType id = {};
    Desc desc = {};
};
using NamedStation = Described<StationId, StationDesc>;
using NamedChain = Described<ChainId, ChainDesc>;

/// The workers of one `[[workers]]` entry. The name is empty if the file gives none.
struct Crew {
    std::string name;
    std::vector<WorkerId> workers;
};

/// A world at tick 0 with every order given, and what the file calls its parts. In each roster of things with an
/// id, a thing's position is the number or `index()` of that id. The rosters do not follow later changes of the world.
struct Scenario {
    World world;
    std::uint32_t ticks_per_second = 0;
    Tick run_ticks = 0; ///< How long the file asks to be run.
    Roster<Named<Resource>> resources = {};
    Roster<Named<std::uint32_t>> rooms = {}; ///< Room 0 has no name, and holds whatever names no room.
    Roster<Named<NodeId>> nodes = {};
    Roster<NamedStation> stations = {};
    Roster<NamedChain> chains = {};
    Roster<Crew> crews = {};
};

/// What is wrong with a file, and where.
struct ScenarioError {
    std::string file;
    std::uint32_t line = 0;   ///< From 1; 0 if the fault is with the file as a whole.
    std::uint32_t column = 0; ///< From 1, in characters.
    std::string cause;        ///< One line, with any control character escaped.

    /// For a person: `level.toml:12:1: unknown key "sped"; did you mean "speed"?`
    [[nodiscard]] BRIGADE_SCENARIO_API std::string message() const;
};

/// A scenario, or the error that says why there is none.
class [[nodiscard]] LoadResult {
public:
    LoadResult(Scenario scenario) : scenario_(std::move(scenario)) {}
    LoadResult(ScenarioError error) : error_(std::move(error)) {}

    [[nodiscard]] bool ok() const { return scenario_.has_value(); }
    explicit operator bool() const { return ok(); }
    [[nodiscard]] const ScenarioError& error() const { return error_; }

    /// The scenario. On an error these print its message and abort, so test the result first.
    [[nodiscard]] BRIGADE_SCENARIO_API Scenario& value() &;
    [[nodiscard]] Scenario value() && { return std::move(value()); }
    Scenario* operator->() { return &value(); }

private:
    std::optional<Scenario> scenario_;
    ScenarioError error_;
};

struct LoadOptions {
    Allocator allocator = {}; ///< For the world. Parsing and the rosters use the C++ heap.
};

/// Reads a file. The world has reserved its memory and prepared its routes, so stepping it allocates nothing.
BRIGADE_SCENARIO_API LoadResult load_scenario(const std::filesystem::path& file, const LoadOptions& options = {});

/// The same for UTF-8 text that you read yourself, say from a game's archive. Errors call it `file_name`.
BRIGADE_SCENARIO_API LoadResult parse_scenario(std::string_view text, std::string_view file_name = "scenario",
                                               const LoadOptions& options = {});

} // namespace brigade
