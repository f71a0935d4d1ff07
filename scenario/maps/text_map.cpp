// Maps with a character for each tile.

#include "map_files.hpp"

#include <algorithm>
#include <array>

namespace brigade::loader {
namespace {

class Lines {
public:
    /// Blank lines before the first and after the last are dropped.
    Lines(std::string_view text, std::string_view blanks) : blanks_(blanks) {
        const std::size_t last = text.find_last_not_of(std::string(blanks) + '\n');
        if (last != std::string_view::npos) rest_ = text.substr(0, last + 1);
        while (!rest_.empty() && Lines(*this).next().empty()) next();
    }

    std::string_view next() {
        const std::string_view line = rest_.substr(0, rest_.find('\n'));
        rest_.remove_prefix(std::min(rest_.size(), line.size() + 1));
        ++number_;
        return trimmed(line, blanks_);
    }

    std::string_view peek() const { return Lines(*this).next(); }
    std::uint64_t left() const { return rest_.empty() ? 0 : std::ranges::count(rest_, '\n') + 1; }
    /// In the latest line.
    Place place(std::size_t offset = 0) const { return {number_, static_cast<std::uint32_t>(offset + 1)}; }

private:
    std::string_view rest_, blanks_;
    std::uint32_t number_ = 0;
};

using Costs = std::array<std::optional<TileCost>, 256>;

Costs costs_of(std::string_view open, std::string_view walls, const Legend& legend) {
    Costs costs;
    for (const char c : open) costs[static_cast<unsigned char>(c)] = plain;
    for (const char c : walls) costs[static_cast<unsigned char>(c)] = wall;
    for (const auto& [place, key, cost] : legend.entries) {
        if (key.size() != 1)
            fail(place, "{} must be one ASCII character, as this map has one for each tile", quote(key));
        costs[static_cast<unsigned char>(key[0])] = cost;
    }
    return costs;
}

TileMap read_moving_ai_header(const MapText& source, Lines& lines) {
    if (const std::string_view type = trimmed(lines.next().substr(4)); type != "octile")
        source.fail(lines.place(), R"(MovingAI maps of type {} are not supported, only "octile")", quote(type));
    std::optional<std::uint32_t> width, height;
    for (std::string_view line = lines.next(); line != "map" || !width || !height; line = lines.next()) {
        const std::string_view key = line.substr(0, line.find_first_of(" \t"));
        std::optional<std::uint32_t>& size = key == "width" ? width : height;
        const bool is_expected = !size && (key == "width" || key == "height");
        size = whole_number(trimmed(line.substr(key.size())));
        if (!is_expected || !size)
            source.fail(lines.place(), R"(the header must have the lines "height N", "width N" and "map", not {})",
                        quote(line));
    }
    TileMap map = source.sized_map(lines.place(), *width, *height);
    if (lines.left() != *height)
        source.fail(lines.place(), "the height is {}, but {} lines follow", *height, lines.left());
    return map;
}

} // namespace

TileMap read_text_map(const MapText& source, const Legend& legend) {
    const bool space_is_a_tile = std::ranges::count(legend.entries, " ", &Legend::Entry::key) > 0;
    Lines lines(source.text, space_is_a_tile ? "\t\r" : " \t\r");
    if (lines.peek().find('\r') != std::string_view::npos) source.fail({}, "its lines must end in LF or CR LF, not CR");
    const bool is_moving_ai = lines.peek().starts_with("type ") || lines.peek().starts_with("type\t");
    const Costs costs = is_moving_ai ? costs_of(".GS", "@OTW", legend) : costs_of(".", "#", legend);
    TileMap map =
        is_moving_ai ? read_moving_ai_header(source, lines) : source.sized_map({}, lines.peek().size(), lines.left());

    for (std::uint32_t y = 0; y < map.grid.height; ++y) {
        const std::string_view row = lines.next();
        for (std::size_t x = 0; x < std::min<std::size_t>(row.size(), map.grid.width); ++x) {
            const auto character = static_cast<unsigned char>(row[x]);
            if (character > 0x7F) source.fail(lines.place(x), "the tile [{}, {}] is no ASCII character", x, y);
            const std::optional<TileCost> cost = costs[character];
            if (!cost)
                source.fail(lines.place(x), "the tile [{}, {}] is {}, which the legend lacks", x, y,
                            quote(row.substr(x, 1)));
            map.costs.push_back(*cost);
        }
        if (row.size() != map.grid.width)
            source.fail(lines.place(), "row {} has {} tiles, but the map is {} wide", y, row.size(), map.grid.width);
    }
    return map;
}

} // namespace brigade::loader
