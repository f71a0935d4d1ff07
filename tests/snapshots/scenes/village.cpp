#include "snapshots/scenes/village.hpp"

namespace brigade::test {

Village::Village(const WorldDesc& desc, Tick first_tick) : world(World::create(desc).value()) {
    world.step(first_tick).or_abort();
    const std::array<NodeDesc, 3> nodes{{{{-900, 0, 0}, 1}, {{0, 0, 0}, 1}, {{300, 0, 400}, 2}}};
    const std::array<GraphLink, 3> links{{{0, 1, 1}, {1, 2}, {0, 2, 2, 5000}}};
    world.set_graph(nodes, links).or_abort();
    wood = world.node_id(0);
    bank = world.node_id(1);
    yard = world.node_id(2);
    bridge = world.link_id(0);

    forest = world.add_station({.node = wood, .output = {log}, .cycle_ticks = 17, .initial_output = 3}).value();
    sawmill = world.add_station({.node = yard, .input = {log}, .output = {plank, 2}, .cycle_ticks = 5}).value();
    site = world.add_station({.node = bank, .input = {plank, 1, 2}, .cycle_ticks = 23, .tag = 7}).value();
    const ChainDesc planks{.source = sawmill,
                           .destination = site,
                           .slot_count = 3,
                           .handoff_ticks = 4,
                           .access_node = yard,
                           .start_mm = {300, 0, 400}};
    chain = world.add_chain(planks).value();

    std::uint32_t speed = 110;
    for (WorkerId& hauler : haulers) {
        hauler = world.add_worker({.node = bank, .speed_mm_per_tick = speed += 20}).value();
        world.command_haul({hauler, forest, sawmill}).or_abort();
    }
    for (std::uint32_t slot = 0; slot < staff.size(); ++slot) {
        staff[slot] = world.add_worker({.node = bank}).value();
        world.command_slot({staff[slot], chain, slot}).or_abort();
    }
    idler = world.add_worker({.node = yard, .variant = 3, .tag = 99}).value();
}

Village busy_village(const WorldDesc& desc) {
    Village village(desc);
    village.world.step(150).or_abort();
    return village;
}

} // namespace brigade::test
