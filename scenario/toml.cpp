// The only file that sees toml++.

#include "limits.hpp"
#include "value.hpp"

// Under its own name, this copy of toml++ could be mixed up at link time with a game's copy of another version.
#define toml brigade_toml // NOLINT(readability-identifier-naming)
#define TOML_ENABLE_FORMATTERS 0
// Version 3.3 asserts on some malformed files that it goes on to refuse properly. With NDEBUG it would assume the
// same conditions, so they are turned off in this way.
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#include <toml++/toml.h>

#include <algorithm>
#include <utility>

namespace brigade::loader {
namespace {

Place place_of(const toml::source_region& region) { return {region.begin.line, region.begin.column}; }

/// toml++ recurses once for each part of a dotted key, with no limit of its own.
void refuse_endless_keys(std::string_view text) {
    std::uint32_t line = 1;
    std::size_t dots = 0;
    for (const char c : text) {
        if (c == '\n') {
            ++line;
            dots = 0;
        } else if (c == '.' && ++dots > most_dots_in_a_line) {
            fail({line, 1}, "this line has more than {} dots; break it up", most_dots_in_a_line);
        }
    }
}

// NOLINTNEXTLINE(misc-no-recursion): at most `deepest` levels
Value convert(const toml::node& node, std::string_view key, Place place, int depth) {
    constexpr int deepest = 16;
    if (depth > deepest) fail(place, "this is nested more than {} deep", deepest);

    Value value;
    value.place = place;
    value.key = key;
    if (const auto* table = node.as_table()) {
        value.type = Value::Type::table;
        value.children.reserve(table->size());
        for (const auto& [name, child] : *table)
            value.children.push_back(convert(child, name.str(), place_of(name.source()), depth + 1));
        std::ranges::sort(value.children, {}, [](const Value& v) { return std::pair(v.place.line, v.place.column); });
    } else if (const auto* list = node.as_array()) {
        value.type = Value::Type::list;
        value.children.reserve(list->size());
        // Each item gets a copy of the key, which must not multiply a huge one.
        const std::string_view short_key = key.substr(0, most_name_bytes);
        for (const toml::node& item : *list)
            value.children.push_back(convert(item, short_key, place_of(item.source()), depth + 1));
    } else if (const auto* text = node.as_string()) {
        value.type = Value::Type::text;
        value.text = text->get();
    } else if (node.is_number()) {
        value.type = Value::Type::number;
        value.number = node.is_integer() ? static_cast<double>(**node.as_integer()) : **node.as_floating_point();
    } else {
        value.text = node.is_boolean() ? "true or false" : "a date or time";
    }
    return value;
}

} // namespace

Value parse_toml(std::string_view text) {
    refuse_endless_keys(text);
    try {
        return convert(toml::parse(text), "", {1, 1}, 0);
    } catch (const toml::parse_error& error) {
        fail(place_of(error.source()), "not valid TOML: {}", error.description());
    }
}

} // namespace brigade::loader
