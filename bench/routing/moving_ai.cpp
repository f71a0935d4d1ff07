#include "routing/moving_ai.hpp"

#include <fstream>
#include <stdexcept>

namespace brigade::bench {

test::TileMap read_map(const std::string& path) {
    std::ifstream file(path);
    test::TileMap map;
    std::string word;
    while (file >> word && word != "map") {
        if (word == "width") file >> map.width;
        if (word == "height") file >> map.height;
    }
    for (char tile = 0; file >> tile;) map.tiles.push_back(tile == '.' || tile == 'G' || tile == 'S' ? 1 : 0);
    const bool sized = std::min(map.width, map.height) > 0 && std::max(map.width, map.height) <= 4096;
    if (!sized || map.tiles.size() != static_cast<std::size_t>(map.width) * map.height) {
        throw std::runtime_error(path + " is not a MovingAI map of at most 4096 tiles a side");
    }
    return map;
}

} // namespace brigade::bench
