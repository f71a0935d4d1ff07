/* The interface of fbs-crowd 0.1 (Final Build Games), implemented independently by Brigade. It is frozen.
 *
 * Units are millimetres (+Y up), whole ticks and whole items. A context is used by one thread at a time. It takes
 * all of its memory when it is made. A refused call changes nothing. A NULL context or a NULL required pointer is
 * FBS_CROWD_INVALID; an array may be NULL when its count is 0. docs/rules.md says what happens on a tick. */
#ifndef FBS_CROWD_H
#define FBS_CROWD_H

#include <brigade/export.h>

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define FBS_CROWD_VERSION 1u
#define FBS_CROWD_NONE 0xFFFFFFFFu /* an absent node, link, slot or resource */
#define FBS_CROWD_MAX_RESOURCES 64u

typedef struct fbs_crowd fbs_crowd;

/* Names a worker, chain or station. Zero names nothing, and the handle of something removed stays stale. */
typedef uint64_t fbs_crowd_handle;

typedef enum fbs_crowd_result {
    FBS_CROWD_OK,
    FBS_CROWD_INVALID,     /* an argument is out of range, or does not fit the others */
    FBS_CROWD_CAPACITY,    /* a maximum of the config is reached */
    FBS_CROWD_STALE,       /* a handle names nothing that is alive */
    FBS_CROWD_MEMORY,      /* only from fbs_crowd_create */
    FBS_CROWD_STATE,       /* not allowed now */
    FBS_CROWD_UNREACHABLE, /* no route leads there */
    FBS_CROWD_BACKEND      /* never returned */
} fbs_crowd_result;

typedef enum fbs_crowd_worker_state {
    FBS_CROWD_IDLE,
    FBS_CROWD_TRAVEL,
    FBS_CROWD_SLOT,
    FBS_CROWD_HAUL,
    FBS_CROWD_BLOCKED /* only after an edit of the map through <brigade/brigade.h> */
} fbs_crowd_worker_state;

typedef enum fbs_crowd_intent {
    FBS_CROWD_INTENT_NONE,
    FBS_CROWD_INTENT_MOVE,
    FBS_CROWD_INTENT_SLOT,
    FBS_CROWD_INTENT_HAUL
} fbs_crowd_intent;

typedef enum fbs_crowd_clip {
    FBS_CROWD_CLIP_IDLE,
    FBS_CROWD_CLIP_WALK,
    FBS_CROWD_CLIP_PASS,
    FBS_CROWD_CLIP_CARRY,
    FBS_CROWD_CLIP_COUNT
} fbs_crowd_clip;

enum { FBS_CROWD_FLAG_ITEM = 1, FBS_CROWD_FLAG_QUEUED = 2, FBS_CROWD_FLAG_BLOCKED = 4 };

typedef struct fbs_crowd_config {
    uint32_t max_workers;     /* 1 to 4,194,303 */
    uint32_t max_chains;      /* at most 1,048,575 */
    uint32_t max_stations;    /* at most 1,048,575 */
    uint32_t max_chain_slots; /* of all chains together: at most 2^31-1, and not 0 if chains are allowed */
    uint32_t max_nodes;       /* at most 4,096 */
    uint32_t max_links;       /* at most 65,534 */
    uint32_t resources;       /* 1 to 64 */
} fbs_crowd_config;

typedef struct fbs_crowd_vec3i {
    int32_t x, y, z;
} fbs_crowd_vec3i;

typedef struct fbs_crowd_node_desc {
    fbs_crowd_vec3i position;
    uint32_t room;
} fbs_crowd_node_desc;

typedef struct fbs_crowd_link_desc {
    uint32_t a, b;      /* two different nodes */
    uint32_t capacity;  /* walkers at once, both ways together; at least 1 */
    uint32_t length_mm; /* 0 means the straight-line distance, rounded up */
} fbs_crowd_link_desc;

/* A side whose resource is FBS_CROWD_NONE is unused. A used one needs 1 <= per_cycle <= capacity. */
typedef struct fbs_crowd_station_desc {
    uint32_t node;
    uint32_t input_resource, input_per_cycle, input_capacity;
    uint32_t output_resource, output_per_cycle, output_capacity;
    uint32_t cycle_ticks;
    uint32_t initial_output;
    uint64_t tag;
} fbs_crowd_station_desc;

typedef struct fbs_crowd_station_info {
    uint64_t tag;
    uint32_t node;
    uint32_t input_stock, output_stock;
    uint32_t cycle_progress;
    uint64_t cycles;
} fbs_crowd_station_info;

typedef struct fbs_crowd_chain_desc {
    fbs_crowd_handle source, destination;
    uint32_t resource; /* the source's output and the destination's input */
    uint32_t slot_count;
    uint32_t handoff_ticks; /* 1 to 65,535 */
    uint32_t access_node;   /* workers walk here to take up a slot */
    fbs_crowd_vec3i start, end;
    uint32_t room;
    uint64_t tag;
} fbs_crowd_chain_desc;

typedef struct fbs_crowd_chain_info {
    uint64_t tag;
    uint32_t slot_count, staffed, items;
    uint64_t taken, delivered;
} fbs_crowd_chain_info;

typedef struct fbs_crowd_slot_info {
    fbs_crowd_handle worker, reserved;
    uint32_t item; /* its resource */
    uint32_t timer;
} fbs_crowd_slot_info;

typedef struct fbs_crowd_worker_desc {
    uint32_t node;
    uint32_t speed_mm_per_tick; /* at least 1 */
    uint32_t variant;           /* at most 255 */
    uint64_t tag;
} fbs_crowd_worker_desc;

typedef struct fbs_crowd_worker_info {
    uint64_t tag;
    uint32_t state;  /* fbs_crowd_worker_state */
    uint32_t intent; /* fbs_crowd_intent */
    uint32_t node;   /* where it stands, or where it entered its link */
    uint32_t link;   /* that it walks or queues for */
    uint32_t progress_mm;
    uint32_t queued;
    uint32_t goal_node;
    fbs_crowd_handle chain;
    uint32_t slot;
    fbs_crowd_handle pickup, dropoff;
    uint32_t cargo_resource, cargo_amount;
    uint32_t variant;
} fbs_crowd_worker_info;

typedef struct fbs_crowd_slot_command {
    fbs_crowd_handle worker, chain;
    uint32_t slot;
} fbs_crowd_slot_command;

/* The first is always the sum of the others. */
typedef struct fbs_crowd_totals {
    uint64_t introduced, station, slots, cargo, consumed, exported;
} fbs_crowd_totals;

typedef struct fbs_crowd_stats {
    uint32_t workers, chains, stations, slots_used;
    uint32_t travelling, queued, slotted, hauling, idle, blocked;
    uint32_t ecs_tables;         /* 0 */
    uint64_t ecs_tables_created; /* 0 */
    size_t context_bytes;
    uint64_t requests_last_tick;
} fbs_crowd_stats;

typedef struct fbs_crowd_instance {
    fbs_crowd_handle worker;
    float x, y, z; /* metres */
    float yaw;     /* radians about +Y */
    uint32_t room;
    uint32_t key;   /* the worker's index */
    uint16_t phase; /* how far the clip has played, 0 to 65,535 */
    uint8_t clip, variant, flags;
    uint8_t item_resource; /* 0xFF without one */
    uint16_t pad;
} fbs_crowd_instance;

/* Sets *out to NULL on failure. */
BRIGADE_API fbs_crowd_result fbs_crowd_create(const fbs_crowd_config* config, fbs_crowd** out);
/* NULL is allowed. */
BRIGADE_API void fbs_crowd_destroy(fbs_crowd* crowd);
/* Removes every worker, chain and station, clears the books and goes back to tick 0. The graph stays. */
BRIGADE_API fbs_crowd_result fbs_crowd_reset(fbs_crowd* crowd);

/* FBS_CROWD_STATE while a worker has an order, or if a node in use would be gone. */
BRIGADE_API fbs_crowd_result fbs_crowd_set_graph(fbs_crowd* crowd, const fbs_crowd_node_desc* nodes,
                                                 uint32_t node_count, const fbs_crowd_link_desc* links,
                                                 uint32_t link_count);
BRIGADE_API fbs_crowd_result fbs_crowd_route_length(const fbs_crowd* crowd, uint32_t from, uint32_t to,
                                                    uint64_t* length_mm);
/* In metres. */
BRIGADE_API fbs_crowd_result fbs_crowd_node_position(const fbs_crowd* crowd, uint32_t node, float xyz[3]);

BRIGADE_API fbs_crowd_result fbs_crowd_add_station(fbs_crowd* crowd, const fbs_crowd_station_desc* desc,
                                                   fbs_crowd_handle* out);
BRIGADE_API fbs_crowd_result fbs_crowd_add_chain(fbs_crowd* crowd, const fbs_crowd_chain_desc* desc,
                                                 fbs_crowd_handle* out);
BRIGADE_API fbs_crowd_result fbs_crowd_add_worker(fbs_crowd* crowd, const fbs_crowd_worker_desc* desc,
                                                  fbs_crowd_handle* out);

/* `exported` is NULL, or has an entry for each resource of the config and gets the goods that left the world.
 * A station that a chain or a hauler uses is refused with FBS_CROWD_STATE. */
BRIGADE_API fbs_crowd_result fbs_crowd_remove_station(fbs_crowd* crowd, fbs_crowd_handle station, uint32_t* exported);
BRIGADE_API fbs_crowd_result fbs_crowd_remove_chain(fbs_crowd* crowd, fbs_crowd_handle chain, uint32_t* exported);
/* `resource` and `amount` get its cargo; either may be NULL. */
BRIGADE_API fbs_crowd_result fbs_crowd_remove_worker(fbs_crowd* crowd, fbs_crowd_handle worker, uint32_t* resource,
                                                     uint32_t* amount);

BRIGADE_API fbs_crowd_result fbs_crowd_station_get(const fbs_crowd* crowd, fbs_crowd_handle station,
                                                   fbs_crowd_station_info* out);
BRIGADE_API fbs_crowd_result fbs_crowd_chain_get(const fbs_crowd* crowd, fbs_crowd_handle chain,
                                                 fbs_crowd_chain_info* out);
BRIGADE_API fbs_crowd_result fbs_crowd_slot_get(const fbs_crowd* crowd, fbs_crowd_handle chain, uint32_t slot,
                                                fbs_crowd_slot_info* out);
BRIGADE_API fbs_crowd_result fbs_crowd_worker_get(const fbs_crowd* crowd, fbs_crowd_handle worker,
                                                  fbs_crowd_worker_info* out);

/* Each order replaces the worker's job. A worker on a link finishes that link first. */
BRIGADE_API fbs_crowd_result fbs_crowd_command_move(fbs_crowd* crowd, fbs_crowd_handle worker, uint32_t node);
BRIGADE_API fbs_crowd_result fbs_crowd_command_slot(fbs_crowd* crowd, fbs_crowd_handle worker, fbs_crowd_handle chain,
                                                    uint32_t slot);
BRIGADE_API fbs_crowd_result fbs_crowd_command_haul(fbs_crowd* crowd, fbs_crowd_handle worker, fbs_crowd_handle pickup,
                                                    fbs_crowd_handle dropoff, uint32_t resource);
BRIGADE_API fbs_crowd_result fbs_crowd_command_idle(fbs_crowd* crowd, fbs_crowd_handle worker);

/* A batch gives every order, also after a refusal, and returns the first refusal. `results` may be NULL. */
BRIGADE_API fbs_crowd_result fbs_crowd_command_slots(fbs_crowd* crowd, const fbs_crowd_slot_command* commands,
                                                     uint32_t count, fbs_crowd_result* results);
BRIGADE_API fbs_crowd_result fbs_crowd_command_moves(fbs_crowd* crowd, const fbs_crowd_handle* workers, uint32_t count,
                                                     uint32_t node, fbs_crowd_result* results);

BRIGADE_API fbs_crowd_result fbs_crowd_step(fbs_crowd* crowd, uint32_t ticks);
/* These two return 0 for NULL. */
BRIGADE_API uint64_t fbs_crowd_tick(const fbs_crowd* crowd);
BRIGADE_API uint64_t fbs_crowd_state_hash(const fbs_crowd* crowd);

BRIGADE_API fbs_crowd_result fbs_crowd_resource_totals(const fbs_crowd* crowd, uint32_t resource,
                                                       fbs_crowd_totals* out);
BRIGADE_API fbs_crowd_result fbs_crowd_get_stats(const fbs_crowd* crowd, fbs_crowd_stats* out);

/* Writes up to `capacity` instances, in no stated order. `fraction`, from 0 to 1, is how far the frame is into the
 * next tick. `written` and `total` (the number of workers) may be NULL. */
BRIGADE_API fbs_crowd_result fbs_crowd_extract(const fbs_crowd* crowd, float fraction, fbs_crowd_instance* out,
                                               uint32_t capacity, uint32_t* written, uint32_t* total);

#ifdef __cplusplus
}
#endif

#endif
