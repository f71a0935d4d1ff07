#include <fbs/crowd.h>

#include <stdio.h>

/* At 100 mm a tick, a worker has crossed a link of 5 m well within 100 ticks. */
static int worker_walks(fbs_crowd* crowd) {
    const fbs_crowd_node_desc nodes[] = {{{0, 0, 0}, 0}, {{3000, 0, 4000}, 0}};
    const fbs_crowd_link_desc link = {.a = 0, .b = 1, .capacity = 1};
    const fbs_crowd_worker_desc desc = {.node = 0, .speed_mm_per_tick = 100};
    fbs_crowd_handle worker = 0;
    fbs_crowd_worker_info info;
    return fbs_crowd_set_graph(crowd, nodes, 2, &link, 1) == FBS_CROWD_OK &&
           fbs_crowd_add_worker(crowd, &desc, &worker) == FBS_CROWD_OK &&
           fbs_crowd_command_move(crowd, worker, 1) == FBS_CROWD_OK && fbs_crowd_step(crowd, 100) == FBS_CROWD_OK &&
           fbs_crowd_worker_get(crowd, worker, &info) == FBS_CROWD_OK && info.node == 1;
}

int main(void) {
    const fbs_crowd_config config = {.max_workers = 1, .max_nodes = 2, .max_links = 1, .resources = 1};
    fbs_crowd* crowd = NULL;
    const int worked = fbs_crowd_create(&config, &crowd) == FBS_CROWD_OK && worker_walks(crowd);
    fbs_crowd_destroy(crowd);
    puts(worked ? "the worker arrived" : "the worker did not arrive");
    return worked ? 0 : 1;
}
