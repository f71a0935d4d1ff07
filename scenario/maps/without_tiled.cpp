// Takes the place of tiled.cpp where there is no pugixml or zlib.

#include "map_files.hpp"

namespace brigade::loader {

TileMap read_tiled_map(const MapText& source, const Legend& /*legend*/, MapFiles& /*files*/) {
    source.fail({}, "this build does not read Tiled maps; it was made with BRIGADE_READ_TILED off");
}

} // namespace brigade::loader
