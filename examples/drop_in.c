/* A C99 program for the fbs-crowd 0.1 interface: a bucket chain of four workers from a well to a fire. */
#include <fbs/crowd.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void check(fbs_crowd_result result, const char* what) {
    if (result == FBS_CROWD_OK) return;
    fprintf(stderr, "cannot %s: result %d\n", what, (int)result);
    exit(EXIT_FAILURE);
}

int main(void) {
    const uint32_t water = 0, slots = 4;
    const fbs_crowd_config config = {.max_workers = slots,
                                     .max_chains = 1,
                                     .max_stations = 2,
                                     .max_chain_slots = slots,
                                     .max_nodes = 2,
                                     .max_links = 1,
                                     .resources = 1};
    fbs_crowd* crowd = NULL;
    check(fbs_crowd_create(&config, &crowd), "create the context");

    const fbs_crowd_node_desc nodes[] = {{.position = {0, 0, 0}}, {.position = {6000, 0, 0}}};
    const fbs_crowd_link_desc lane = {.a = 0, .b = 1, .capacity = 2};
    check(fbs_crowd_set_graph(crowd, nodes, 2, &lane, 1), "set the graph");

    const fbs_crowd_station_desc well = {.node = 0,
                                         .input_resource = FBS_CROWD_NONE,
                                         .output_resource = water,
                                         .output_per_cycle = 1,
                                         .output_capacity = 5,
                                         .cycle_ticks = 20};
    const fbs_crowd_station_desc fire = {.node = 1,
                                         .input_resource = water,
                                         .input_per_cycle = 1,
                                         .input_capacity = 5,
                                         .output_resource = FBS_CROWD_NONE,
                                         .cycle_ticks = 1};
    fbs_crowd_chain_desc buckets = {.resource = water,
                                    .slot_count = slots,
                                    .handoff_ticks = 15,
                                    .access_node = 0,
                                    .start = nodes[0].position,
                                    .end = nodes[1].position};
    fbs_crowd_handle chain = 0;
    check(fbs_crowd_add_station(crowd, &well, &buckets.source), "add the well");
    check(fbs_crowd_add_station(crowd, &fire, &buckets.destination), "add the fire");
    check(fbs_crowd_add_chain(crowd, &buckets, &chain), "add the chain");

    for (uint32_t slot = 0; slot < slots; ++slot) {
        const fbs_crowd_worker_desc desc = {.node = 1, .speed_mm_per_tick = 50};
        fbs_crowd_handle worker = 0;
        check(fbs_crowd_add_worker(crowd, &desc, &worker), "add a worker");
        check(fbs_crowd_command_slot(crowd, worker, chain, slot), "send it to its slot");
    }

    fbs_crowd_totals books;
    check(fbs_crowd_step(crowd, 1800), "run for a minute");
    check(fbs_crowd_resource_totals(crowd, water, &books), "read the books");
    printf("%" PRIu64 " buckets on the fire, state hash %016" PRIx64 "\n", books.consumed, fbs_crowd_state_hash(crowd));
    fbs_crowd_destroy(crowd);
    return EXIT_SUCCESS;
}
