#include "helpers/machine_saving.hpp"
#include "platforms/golden.hpp"
#include "snapshots/scenes/files.hpp"
#include "snapshots/scenes/hive.hpp"

namespace brigade::test {
namespace {

void run_and_print(Hive& hive) {
    for (int stage = 0; stage < 3; ++stage) {
        tend(hive, 1001, 200);
        print("hive at step " + std::to_string(hive.now()), hive.checksum().value());
    }
}

} // namespace

void write_machines() {
    Hive hive = Hive::create(hive_rules(), {.seed = 7, .first_step = UINT32_MAX - 300, .slice_agents = 512}).value();
    print("hive fingerprint", hive.fingerprint());
    run_and_print(hive);
    publish("hive.machine", saved(hive.core()));
}

void read_machines() {
    Hive hive = Hive::create(hive_rules(), {.slice_agents = 128}).value();
    hive.load(read_file("hive.machine")).or_abort();
    print("hive loaded", hive.checksum().value());
    const Tick loaded_at = hive.now();
    hive.checkpoint().or_abort();
    run_and_print(hive);
    hive.rewind(loaded_at).or_abort();
    print("hive rewound", hive.checksum().value());
}

} // namespace brigade::test
