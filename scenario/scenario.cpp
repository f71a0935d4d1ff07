#include <brigade/scenario.hpp>

#include "limits.hpp"
#include "plan.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <new>
#include <system_error>

namespace brigade {
namespace loader {
namespace {

void check_size(std::size_t bytes) {
    if (bytes > most_file_bytes) fail({}, "a scenario can be at most {} MiB", most_file_bytes >> 20);
}

/// In pieces, because a pipe does not tell its size and may never end.
std::string read_file(const std::filesystem::path& file) {
    std::ifstream stream(file, std::ios::binary);
    std::string text;
    std::string piece(std::size_t{1} << 16, '\0');
    while (stream) {
        stream.read(piece.data(), static_cast<std::streamsize>(piece.size()));
        text.append(piece, 0, static_cast<std::size_t>(stream.gcount()));
        check_size(text.size());
    }
    if (!stream.eof()) fail({}, "cannot read it: {}", std::generic_category().message(errno));
    return text;
}

Scenario load_text(std::string_view text, const LoadOptions& options) {
    check_size(text.size());
    const Plan plan = read_plan(parse_toml(text));
    const Parts level = expand(plan.blocks);
    check(plan, level);
    return build(plan, level, options);
}

template <class Load>
LoadResult catch_faults(std::string_view file_name, Load load) {
    try {
        return load();
    } catch (const Fault& fault) {
        return ScenarioError{std::string(file_name), fault.place.line, fault.place.column, printable(fault.cause)};
    } catch (const std::bad_alloc&) {
        return ScenarioError{std::string(file_name), 0, 0, "there is not enough memory to load it"};
    }
}

} // namespace
} // namespace loader

std::string ScenarioError::message() const {
    const std::string place = line == 0 ? "" : fmt::format(":{}:{}", line, column);
    return fmt::format("{}{}: {}", loader::printable(file), place, cause);
}

Scenario& LoadResult::value() & {
    if (scenario_) return *scenario_;
    fmt::print(stderr, "brigade: {}\n", error_.message());
    std::abort();
}

LoadResult load_scenario(const std::filesystem::path& file, const LoadOptions& options) {
    const std::u8string name = file.u8string();
    return loader::catch_faults(std::string(name.begin(), name.end()),
                                [&] { return loader::load_text(loader::read_file(file), options); });
}

LoadResult parse_scenario(std::string_view text, std::string_view file_name, const LoadOptions& options) {
    return loader::catch_faults(file_name, [&] { return loader::load_text(text, options); });
}

} // namespace brigade
