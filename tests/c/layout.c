/* <fbs/crowd.h> as a C99 compiler sees it: the fields, layouts and values of fbs-crowd 0.1, on any target. */
#include <fbs/crowd.h>

#include <stdio.h>

typedef struct {
    const char* name;
    size_t offset, size;
} entry;

/* The subtraction compiles only if the field has exactly this type. */
#define FIELD(record, field, type)                                                                                     \
    {#record "." #field, offsetof(fbs_crowd_##record, field),                                                          \
     sizeof(type) + 0 * sizeof(&((fbs_crowd_##record*)0)->field - (type*)0)}
#define END(record) {"the size of " #record, sizeof(fbs_crowd_##record), 0}

/* Every struct, field by field. */
static const entry entries[] = {
    FIELD(config, max_workers, uint32_t),
    FIELD(config, max_chains, uint32_t),
    FIELD(config, max_stations, uint32_t),
    FIELD(config, max_chain_slots, uint32_t),
    FIELD(config, max_nodes, uint32_t),
    FIELD(config, max_links, uint32_t),
    FIELD(config, resources, uint32_t),
    END(config),

    FIELD(vec3i, x, int32_t),
    FIELD(vec3i, y, int32_t),
    FIELD(vec3i, z, int32_t),
    END(vec3i),

    FIELD(node_desc, position, fbs_crowd_vec3i),
    FIELD(node_desc, room, uint32_t),
    END(node_desc),

    FIELD(link_desc, a, uint32_t),
    FIELD(link_desc, b, uint32_t),
    FIELD(link_desc, capacity, uint32_t),
    FIELD(link_desc, length_mm, uint32_t),
    END(link_desc),

    FIELD(station_desc, node, uint32_t),
    FIELD(station_desc, input_resource, uint32_t),
    FIELD(station_desc, input_per_cycle, uint32_t),
    FIELD(station_desc, input_capacity, uint32_t),
    FIELD(station_desc, output_resource, uint32_t),
    FIELD(station_desc, output_per_cycle, uint32_t),
    FIELD(station_desc, output_capacity, uint32_t),
    FIELD(station_desc, cycle_ticks, uint32_t),
    FIELD(station_desc, initial_output, uint32_t),
    FIELD(station_desc, tag, uint64_t),
    END(station_desc),

    FIELD(station_info, tag, uint64_t),
    FIELD(station_info, node, uint32_t),
    FIELD(station_info, input_stock, uint32_t),
    FIELD(station_info, output_stock, uint32_t),
    FIELD(station_info, cycle_progress, uint32_t),
    FIELD(station_info, cycles, uint64_t),
    END(station_info),

    FIELD(chain_desc, source, uint64_t),
    FIELD(chain_desc, destination, uint64_t),
    FIELD(chain_desc, resource, uint32_t),
    FIELD(chain_desc, slot_count, uint32_t),
    FIELD(chain_desc, handoff_ticks, uint32_t),
    FIELD(chain_desc, access_node, uint32_t),
    FIELD(chain_desc, start, fbs_crowd_vec3i),
    FIELD(chain_desc, end, fbs_crowd_vec3i),
    FIELD(chain_desc, room, uint32_t),
    FIELD(chain_desc, tag, uint64_t),
    END(chain_desc),

    FIELD(chain_info, tag, uint64_t),
    FIELD(chain_info, slot_count, uint32_t),
    FIELD(chain_info, staffed, uint32_t),
    FIELD(chain_info, items, uint32_t),
    FIELD(chain_info, taken, uint64_t),
    FIELD(chain_info, delivered, uint64_t),
    END(chain_info),

    FIELD(slot_info, worker, uint64_t),
    FIELD(slot_info, reserved, uint64_t),
    FIELD(slot_info, item, uint32_t),
    FIELD(slot_info, timer, uint32_t),
    END(slot_info),

    FIELD(worker_desc, node, uint32_t),
    FIELD(worker_desc, speed_mm_per_tick, uint32_t),
    FIELD(worker_desc, variant, uint32_t),
    FIELD(worker_desc, tag, uint64_t),
    END(worker_desc),

    FIELD(worker_info, tag, uint64_t),
    FIELD(worker_info, state, uint32_t),
    FIELD(worker_info, intent, uint32_t),
    FIELD(worker_info, node, uint32_t),
    FIELD(worker_info, link, uint32_t),
    FIELD(worker_info, progress_mm, uint32_t),
    FIELD(worker_info, queued, uint32_t),
    FIELD(worker_info, goal_node, uint32_t),
    FIELD(worker_info, chain, uint64_t),
    FIELD(worker_info, slot, uint32_t),
    FIELD(worker_info, pickup, uint64_t),
    FIELD(worker_info, dropoff, uint64_t),
    FIELD(worker_info, cargo_resource, uint32_t),
    FIELD(worker_info, cargo_amount, uint32_t),
    FIELD(worker_info, variant, uint32_t),
    END(worker_info),

    FIELD(slot_command, worker, uint64_t),
    FIELD(slot_command, chain, uint64_t),
    FIELD(slot_command, slot, uint32_t),
    END(slot_command),

    FIELD(totals, introduced, uint64_t),
    FIELD(totals, station, uint64_t),
    FIELD(totals, slots, uint64_t),
    FIELD(totals, cargo, uint64_t),
    FIELD(totals, consumed, uint64_t),
    FIELD(totals, exported, uint64_t),
    END(totals),

    FIELD(stats, workers, uint32_t),
    FIELD(stats, chains, uint32_t),
    FIELD(stats, stations, uint32_t),
    FIELD(stats, slots_used, uint32_t),
    FIELD(stats, travelling, uint32_t),
    FIELD(stats, queued, uint32_t),
    FIELD(stats, slotted, uint32_t),
    FIELD(stats, hauling, uint32_t),
    FIELD(stats, idle, uint32_t),
    FIELD(stats, blocked, uint32_t),
    FIELD(stats, ecs_tables, uint32_t),
    FIELD(stats, ecs_tables_created, uint64_t),
    FIELD(stats, context_bytes, size_t),
    FIELD(stats, requests_last_tick, uint64_t),
    END(stats),

    FIELD(instance, worker, uint64_t),
    FIELD(instance, x, float),
    FIELD(instance, y, float),
    FIELD(instance, z, float),
    FIELD(instance, yaw, float),
    FIELD(instance, room, uint32_t),
    FIELD(instance, key, uint32_t),
    FIELD(instance, phase, uint16_t),
    FIELD(instance, clip, uint8_t),
    FIELD(instance, variant, uint8_t),
    FIELD(instance, flags, uint8_t),
    FIELD(instance, item_resource, uint8_t),
    FIELD(instance, pad, uint16_t),
    END(instance),
};

static int failures;

static void check(int holds, const char* what) {
    if (holds) return;
    printf("wrong: %s\n", what);
    ++failures;
}

static size_t rounded_up(size_t value, size_t multiple) { return (value + multiple - 1) / multiple * multiple; }

static size_t alignment_of_size(size_t size) {
    struct Probe {
        char first;
        uint64_t wide;
    };
    if (size == sizeof(fbs_crowd_vec3i)) return sizeof(int32_t);
    return size == sizeof(uint64_t) ? offsetof(struct Probe, wide) : size;
}

/* Each field follows the one before it, with only the padding that its alignment needs. */
static void check_layouts(void) {
    size_t end = 0, widest = 1, i;
    for (i = 0; i < sizeof entries / sizeof *entries; ++i) {
        const entry* e = &entries[i];
        const size_t alignment = e->size == 0 ? widest : alignment_of_size(e->size);
        check(e->offset == rounded_up(end, alignment), e->name);
        end = e->size == 0 ? 0 : e->offset + e->size;
        if (alignment > widest) widest = alignment;
        if (e->size == 0) widest = 1;
    }
}

static void check_counts_from_zero(const int* values, size_t count, const char* what) {
    size_t i;
    for (i = 0; i < count; ++i) check(values[i] == (int)i, what);
}

static void check_values(void) {
    static const int results[] = {FBS_CROWD_OK,     FBS_CROWD_INVALID, FBS_CROWD_CAPACITY,    FBS_CROWD_STALE,
                                  FBS_CROWD_MEMORY, FBS_CROWD_STATE,   FBS_CROWD_UNREACHABLE, FBS_CROWD_BACKEND};
    static const int states[] = {FBS_CROWD_IDLE, FBS_CROWD_TRAVEL, FBS_CROWD_SLOT, FBS_CROWD_HAUL, FBS_CROWD_BLOCKED};
    static const int intents[] = {FBS_CROWD_INTENT_NONE, FBS_CROWD_INTENT_MOVE, FBS_CROWD_INTENT_SLOT,
                                  FBS_CROWD_INTENT_HAUL};
    static const int clips[] = {FBS_CROWD_CLIP_IDLE, FBS_CROWD_CLIP_WALK, FBS_CROWD_CLIP_PASS, FBS_CROWD_CLIP_CARRY,
                                FBS_CROWD_CLIP_COUNT};
    check_counts_from_zero(results, 8, "result");
    check_counts_from_zero(states, 5, "worker_state");
    check_counts_from_zero(intents, 4, "intent");
    check_counts_from_zero(clips, 5, "clip");
    check(FBS_CROWD_FLAG_ITEM == 1 && FBS_CROWD_FLAG_QUEUED == 2 && FBS_CROWD_FLAG_BLOCKED == 4, "a flag");
    check(FBS_CROWD_VERSION == 1, "VERSION");
    check(FBS_CROWD_NONE == UINT32_MAX, "NONE");
    check(FBS_CROWD_MAX_RESOURCES == 64, "MAX_RESOURCES");
}

int main(void) {
    check_layouts();
    check_values();
    return failures > 0;
}
