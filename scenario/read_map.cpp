#include "read_map.hpp"

#include "units.hpp"

#include <algorithm>

namespace brigade::loader {
namespace {

TileCost read_own_cost(const Value& cost) {
    if (cost.type != Value::Type::text) return static_cast<TileCost>(cost.whole(wall, largest_tile_cost));
    if (cost.text != "wall") cost.must_be(R"("wall", or a number such as 100 for plain ground and 50 for a road)");
    return wall;
}

MapText read_rows(const Value& rows) {
    if (rows.type == Value::Type::text) return {rows.text, "", rows.place};
    constexpr std::string_view expected = "lines of text between ''' and ''', or a list of rows in quotes";
    std::string text;
    for (const Value& row : rows.list(expected)) {
        if (row.type != Value::Type::text) row.must_be(expected);
        text.append(row.text).append("\n");
    }
    return {text, "", rows.place};
}

void read_spacing(const Value& table, TileGrid& grid) {
    if (const Value* size = table.find("tile_size")) {
        grid.tile_mm = read_length_mm(*size);
        if (grid.tile_mm > 1'000'000) size->must_be("at most 1000 metres");
    }
    if (std::uint64_t{std::max(grid.width, grid.height) - 1} * grid.tile_mm > most_coordinate_mm)
        fail(table.place, "the map would reach more than {} metres out; lower its tile_size",
             most_coordinate_mm / 1000);
    if (const Value* capacity = table.find("capacity")) grid.link_capacity = capacity->whole(1, unlimited);
    if (const Value* diagonals = table.find("diagonals")) grid.diagonals = diagonals->flag();
}

} // namespace

Terrain::Terrain(const Value* table, std::string_view file_name, MapFiles& files, std::uint32_t named_nodes)
    : named_nodes_(named_nodes) {
    if (!table) return;
    table->allow_keys({"rows", "file", "legend", "tile_size", "capacity", "diagonals"});
    if (const Value* legend = table->find("legend")) {
        for (const Value& entry : legend->table(R"(tiles with their costs, as in { "=" = 50, "~" = "wall" })")) {
            legend_.entries.push_back({entry.place, entry.key_as_name(), read_own_cost(entry)});
            cost_by_key_[entry.key] = legend_.entries.back().cost;
        }
    }
    const Value* source = table->one_of({"rows", "file"}, "a map has one source");
    if (!source) fail(table->place, R"(the map has no tiles; give it "rows" or "file")");
    if (source->key == "file" && (source->word().empty() || !is_plain_text(source->text)))
        source->must_be("the name of a file, with / between its folders");
    TileMap tiles = source->key == "rows" ? read_text_map(read_rows(*source), legend_)
                                          : read_map(files.read_beside(file_name, source->text), legend_, files);
    read_spacing(*table, tiles.grid);
    map = std::move(tiles);
}

TileCost Terrain::read_cost(const Value& cost) const {
    const auto listed =
        cost.type == Value::Type::text && cost.text != "wall" ? cost_by_key_.find(cost.text) : cost_by_key_.end();
    return listed != cost_by_key_.end() ? listed->second : read_own_cost(cost);
}

NodePlan Terrain::read_tile(const Value& tile) const {
    if (!map) fail(tile.place, "there are no tiles, since the scenario has no [map]");
    constexpr std::string_view expected = "a column and a row, as in [12, 3]";
    if (tile.list(expected).size() != 2) tile.must_be(expected);
    const TileGrid& grid = map->grid;
    const TileIndex index{tile.children[0].whole(0, grid.width - 1), tile.children[1].whole(0, grid.height - 1)};
    const Position position_mm{static_cast<std::int32_t>(index.x * grid.tile_mm), 0,
                               static_cast<std::int32_t>(index.y * grid.tile_mm)};
    return {.place = tile.place,
            .name = fmt::format("tile {},{}", index.x, index.y),
            .position_mm = position_mm,
            .tile = index};
}

Ref Terrain::mention_tile(const Value& tile) {
    NodePlan node = read_tile(tile);
    const auto [entry, is_new] =
        numbers_.try_emplace(node.name, named_nodes_ + static_cast<std::uint32_t>(unnamed.size()));
    if (is_new) unnamed.push_back(std::move(node));
    return {entry->second};
}

} // namespace brigade::loader
