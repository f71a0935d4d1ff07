#include <brigade/scenario.hpp>

#include "attachment.hpp"
#include "limits.hpp"
#include "plan.hpp"

#include <brigade/replay.hpp>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <new>
#include <system_error>

namespace brigade {
namespace loader {
namespace {

using Bytes = std::span<const std::byte>;

void check_size(Bytes start, std::uint64_t size) {
    const bool is_text = file_kind(start) == FileKind::unknown;
    if (is_text && size > most_file_bytes) fail({}, "a scenario can be at most {} MiB", most_file_bytes >> 20);
    if (size > most_save_bytes) fail({}, "a save or a recording can be at most {} GiB", most_save_bytes >> 30);
}

/// In pieces, because a pipe does not tell its size and may never end.
std::vector<std::byte> read_file(const std::filesystem::path& file) {
    std::error_code has_no_size;
    const std::uintmax_t size = std::filesystem::file_size(file, has_no_size);
    std::ifstream stream(file, std::ios::binary);
    std::vector<std::byte> content;
    std::string piece(std::size_t{1} << 16, '\0');
    while (stream) {
        stream.read(piece.data(), static_cast<std::streamsize>(piece.size()));
        const Bytes got = std::as_bytes(std::span(piece)).first(static_cast<std::size_t>(stream.gcount()));
        content.insert(content.end(), got.begin(), got.end());
        check_size(content, std::max<std::uint64_t>(content.size(), has_no_size ? 0 : size));
        if (!has_no_size) content.reserve(static_cast<std::size_t>(std::min<std::uint64_t>(size, content.max_size())));
    }
    if (!stream.eof()) fail({}, "cannot read it: {}", std::generic_category().message(errno));
    return content;
}

Scenario load_text(std::string_view text, const LoadOptions& options) {
    const Plan plan = read_plan(parse_toml(text));
    Parts level = expand(plan.blocks);
    schedule(level);
    check(plan, level);
    return build(plan, level, options);
}

Scenario load_content(Bytes content, const LoadOptions& options) {
    check_size(content, content.size());
    if (file_kind(content) == FileKind::unknown)
        return load_text({reinterpret_cast<const char*>(content.data()), content.size()}, options);
    Result<World> world = World::create({.allocator = options.allocator});
    require(world.status());
    require(world->load(content, options.limits));
    return resume(std::move(world).value(), attachment(content).value());
}

std::string name_of(const std::filesystem::path& file) {
    const std::u8string name = file.u8string();
    return {name.begin(), name.end()};
}

template <class Outcome = LoadResult, class Load>
Outcome catch_faults(std::string_view file_name, Load load) {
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
    return loader::catch_faults(loader::name_of(file),
                                [&] { return loader::load_content(loader::read_file(file), options); });
}

LoadResult parse_scenario(std::string_view content, std::string_view file_name, const LoadOptions& options) {
    return parse_scenario(std::as_bytes(std::span(content)), file_name, options);
}

LoadResult parse_scenario(std::span<const std::byte> content, std::string_view file_name, const LoadOptions& options) {
    return loader::catch_faults(file_name, [&] { return loader::load_content(content, options); });
}

LoadResult scenario_of_recording(std::span<const std::byte> recording, std::string_view file_name,
                                 const LoadOptions& options) {
    return loader::catch_faults(file_name, [&] {
        Result<Replay> replay = Replay::open(recording, options.limits, options.allocator);
        loader::require(replay.status());
        return loader::resume(std::move(replay->world()), attachment(recording).value());
    });
}

std::optional<ScenarioError> read_level_file(const std::filesystem::path& file, std::vector<std::byte>& content) {
    return loader::catch_faults<std::optional<ScenarioError>>(loader::name_of(file), [&] {
        content = loader::read_file(file);
        return std::nullopt;
    });
}

} // namespace brigade
