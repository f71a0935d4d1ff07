// The files in tiled/ were saved by Tiled 1.8.2. They are one map, in each layer format: flipped tiles, a tileset
// inside and one outside, a group, objects, and a hidden layer of walls.

#include "loading.hpp"

#include <fstream>
#include <regex>
#include <sstream>

namespace brigade::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string text_of(const std::string& file) {
    std::ostringstream text;
    text << std::ifstream(BRIGADE_TILED_MAPS "/" + file).rdbuf();
    return text.str();
}

LoadResult load_map(const std::string& map, const std::string& legend = "") {
    return load_with("map.file = 'art/a.tmx'\nmap.legend = { " + legend + " }",
                     {{"levels/art/a.tmx", map}, {"levels/art/ground.tsx", text_of("ground.tsx")}});
}

std::string edited(const std::string& file, const std::string& pattern, const std::string& replacement) {
    return std::regex_replace(text_of(file), std::regex(pattern), replacement);
}

std::string error_of(const std::string& map) { return load_map(map).error().message(); }

TEST(TiledMaps, EveryLayerFormatGivesTheSameCosts) {
    for (const std::string format : {"csv", "base64", "zlib", "gzip"}) {
        const Scenario scenario =
            parse_scenario("map.file = '" + format + ".tmx'", BRIGADE_TILED_MAPS "/level.toml").value();
        EXPECT_THAT(costs_of(scenario), ElementsAre(100, 100, 0, 300, 100, 300, 50, 100, 0, 100, 0, 0)) << format;
        EXPECT_EQ(scenario.map_files.size(), 2U);
    }
}

TEST(TiledMaps, ALegendNamesTilesByNumberClassOrLayer) {
    EXPECT_THAT(
        costs_of(load_map(text_of("csv.tmx"), "water = 900, sand = 150, 3 = 30, 0 = 7, Collision = 11").value()),
        ElementsAre(100, 100, 900, 30, 100, 30, 50, 150, 7, 100, 900, 11));
    EXPECT_THAT(load_map(text_of("csv.tmx"), "watr = 1").error().message(),
                testing::AllOf(HasSubstr("one.toml:2:"), HasSubstr(R"(did you mean "water"?)")));
}

TEST(TiledMaps, OtherKindsAreRefusedByName) {
    for (const std::string kind : {"isometric", "staggered", "hexagonal"})
        EXPECT_THAT(error_of(edited("csv.tmx", "orthogonal", kind)),
                    HasSubstr(":2:1: \"" + kind + "\" maps are not supported"));
    EXPECT_THAT(error_of(edited("csv.tmx", "infinite=.0", "infinite=\"1")),
                HasSubstr("infinite maps are not supported"));
    EXPECT_THAT(error_of(edited("zlib.tmx", "zlib", "zstd")), HasSubstr(R"("zstd" is not supported)"));
    EXPECT_THAT(error_of(edited("csv.tmx", " encoding=.csv.", "")), HasSubstr(R"("XML" is not supported)"));
    EXPECT_THAT(error_of(text_of("ground.tsx")), HasSubstr("this is no Tiled map"));
}

TEST(TiledMaps, DamageAndExcessAreRefused) {
    for (const char* file : {"csv.tmx", "base64.tmx", "zlib.tmx"}) {
        EXPECT_THAT(error_of(edited(file, "height=.3.", "height='2'")), HasSubstr("more tiles than the map's 8"));
        EXPECT_THAT(error_of(edited(file, "height=.3.", "height='4'")), HasSubstr("fewer tiles than the map's 16"));
    }
    EXPECT_THAT(error_of(edited("zlib.tmx", "eJ", "AA")), HasSubstr("damaged"));
    EXPECT_THAT(error_of(edited("csv.tmx", "1,1,2", "1,-1,2")), HasSubstr(R"("-1" is no tile number)"));
    EXPECT_THAT(error_of(edited("csv.tmx", "value=.50.", "value='0.5'")), HasSubstr(R"(not "0.5")"));
    EXPECT_THAT(error_of(edited("csv.tmx", "ground.tsx", "lost.tsx")), HasSubstr("lost.tsx: cannot read it"));
    EXPECT_THAT(error_of(edited("zlib.tmx", "height=.3.", "height='4000000000'")), HasSubstr("1 to 16777216"));

    std::string deep = "<map orientation='orthogonal' width='4096' height='4096'>";
    for (const char* tag : {"<group><layer/>", "</group>"})
        for (int depth = 0; depth < 100'000; ++depth) deep += tag;
    EXPECT_THAT(error_of(deep + "</map>"), HasSubstr("100000 layers have more than"));
    EXPECT_THAT(error_of("<map " + std::string(2'000'000, '<')), HasSubstr("XML tags"));
}

TEST(TiledMaps, AnySlipOfOneCharacterLoadsOrGetsACause) {
    const std::string text = text_of("zlib.tmx");
    ASSERT_FALSE(text.empty());
    for (std::size_t at = 0; at < text.size(); ++at) {
        for (const char* typed : {"", "9", "<"}) {
            const LoadResult loaded = load_map(text.substr(0, at) + typed + text.substr(at + 1));
            ASSERT_TRUE(loaded.ok() || !loaded.error().cause.empty()) << at << typed;
        }
    }
}

} // namespace
} // namespace brigade::test
