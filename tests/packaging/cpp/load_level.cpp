#include <brigade/scenario.hpp>

#if defined(FMT_VERSION) || defined(TOML_LIB_MAJOR)
#error "The loader's own dependencies reached its user"
#endif

int main(int argc, char** argv) {
    if (argc != 2) return 1;
    auto level = brigade::load_scenario(argv[1]).value();
    level.world.step(90).or_abort();
    const bool ran = level.world.station(level.stations.find("woodcutter")->id)->cycles == 3;
    return ran && brigade::parse_scenario("\n[nodes").error().line == 2 ? 0 : 1;
}
