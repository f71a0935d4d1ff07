#include "fixture.h"

static void a_loaded_context_goes_on_like_its_original(void) {
    const struct Mine mine = new_mine(BRIGADE_RULESET_FBS_0_1);
    fbs_crowd* copy = new_context(BRIGADE_RULESET_STANDARD, small_limits);
    EXPECT_OK(fbs_crowd_step(mine.crowd, 15));
    const struct Save save = saved(mine.crowd);
    EXPECT_OK(brigade_load(copy, save.bytes, save.size, 0));
    EXPECT(brigade_ruleset(copy) == BRIGADE_RULESET_FBS_0_1);
    for (int tick = 0; tick < 50; ++tick) {
        EXPECT_OK(fbs_crowd_step(mine.crowd, 1));
        EXPECT_OK(fbs_crowd_step(copy, 1));
        EXPECT(brigade_checksum(copy) == brigade_checksum(mine.crowd));
        EXPECT(fbs_crowd_state_hash(copy) == fbs_crowd_state_hash(mine.crowd));
    }
    EXPECT_OK(fbs_crowd_command_idle(copy, mine.hauler));
    fbs_crowd_destroy(mine.crowd);
    fbs_crowd_destroy(copy);
}

static void a_save_says_its_size_and_kind_and_holds_an_attachment(void) {
    fbs_crowd* crowd = new_mine(BRIGADE_RULESET_STANDARD).crowd;
    struct Save save;
    size_t needed = 0, attachment_size = 0;
    const void* attachment = NULL;
    brigade_error error;
    EXPECT(brigade_save(crowd, "level 3", 8, NULL, 0, &needed) == BRIGADE_CAPACITY);
    EXPECT_OK(brigade_save(crowd, "level 3", 8, save.bytes, needed, &save.size));
    EXPECT(save.size == needed && brigade_file_kind(save.bytes, save.size) == BRIGADE_FILE_SAVE);
    EXPECT_OK(brigade_attachment(save.bytes, save.size, &attachment, &attachment_size, NULL));
    EXPECT(attachment_size == 8 && strcmp(attachment, "level 3") == 0);
    EXPECT(brigade_attachment(save.bytes, 30, &attachment, &attachment_size, &error) == BRIGADE_TRUNCATED);
    EXPECT_TEXT(error.message, "ends after 30 bytes");
    fbs_crowd_destroy(crowd);
}

static void a_failed_load_says_why_and_changes_nothing(void) {
    enum { version_at = 8 };
    fbs_crowd* crowd = new_mine(BRIGADE_RULESET_STANDARD).crowd;
    struct Save save = saved(crowd);
    EXPECT_OK(fbs_crowd_step(crowd, 5));
    const uint64_t before = brigade_checksum(crowd);
    EXPECT(brigade_load(crowd, save.bytes, save.size - 1, 0) == BRIGADE_TRUNCATED);
    save.bytes[40] ^= 1;
    EXPECT(brigade_load(crowd, save.bytes, save.size, 0) == BRIGADE_DAMAGED);
    EXPECT(save.bytes[version_at]++ == brigade_format_version());
    EXPECT(brigade_load(crowd, save.bytes, save.size, 0) == BRIGADE_NEWER_VERSION);
    EXPECT_TEXT(brigade_last_error(crowd), "needs a newer Brigade");
    EXPECT(brigade_checksum(crowd) == before);
    fbs_crowd_destroy(crowd);
}

static void a_save_cannot_bring_more_resources_than_the_context_has(void) {
    fbs_crowd* original = new_mine(BRIGADE_RULESET_STANDARD).crowd;
    fbs_crowd* narrow = new_context(BRIGADE_RULESET_STANDARD, (fbs_crowd_config){.max_workers = 1, .resources = 1});
    const struct Save save = saved(original);
    EXPECT(brigade_load(narrow, save.bytes, save.size, 0) == BRIGADE_CAPACITY);
    EXPECT_TEXT(brigade_last_error(narrow), "more resources than the limit of 1");
    fbs_crowd_destroy(original);
    fbs_crowd_destroy(narrow);
}

static size_t bytes_held(const fbs_crowd* crowd) {
    fbs_crowd_stats stats;
    EXPECT_OK(fbs_crowd_get_stats(crowd, &stats));
    return stats.context_bytes;
}

static void expect_small_limits(fbs_crowd* crowd) {
    const fbs_crowd_node_desc nodes[4] = {{{0, 0, 0}, 0}};
    fbs_crowd_handle worker = 0;
    EXPECT_OK(fbs_crowd_reset(crowd));
    EXPECT(fbs_crowd_set_graph(crowd, nodes, 4, NULL, 0) == FBS_CROWD_INVALID);
    EXPECT_OK(fbs_crowd_set_graph(crowd, nodes, 3, NULL, 0));
    for (uint32_t i = 0; i < small_limits.max_workers; ++i) add_worker(crowd, 1);
    EXPECT(fbs_crowd_add_worker(crowd, &(fbs_crowd_worker_desc){0, 1, 0, 0}, &worker) == FBS_CROWD_CAPACITY);
}

static void a_context_takes_the_limits_of_the_save_and_keeps_its_memory(void) {
    fbs_crowd* same = new_mine(BRIGADE_RULESET_STANDARD).crowd;
    fbs_crowd* smaller = new_context(BRIGADE_RULESET_STANDARD, (fbs_crowd_config){.max_workers = 1, .resources = 2});
    fbs_crowd* larger = new_context(BRIGADE_RULESET_STANDARD, (fbs_crowd_config){99, 9, 9, 99, 9, 9, 2});
    const struct Save save = saved(same);
    EXPECT(brigade_load(smaller, save.bytes, save.size, 100) == BRIGADE_CAPACITY);
    EXPECT_TEXT(brigade_last_error(smaller), "more memory than the limit of 100 bytes");

    fbs_crowd* const contexts[] = {same, smaller, larger};
    for (int i = 0; i < 3; ++i) {
        EXPECT_OK(brigade_load(contexts[i], save.bytes, save.size, 0));
        const size_t held = bytes_held(contexts[i]);
        EXPECT_OK(fbs_crowd_step(contexts[i], 50));
        expect_small_limits(contexts[i]);
        EXPECT((bytes_held(contexts[i]) == held) == (contexts[i] != smaller));
        fbs_crowd_destroy(contexts[i]);
    }
}

static void parts_and_diff_say_where_contexts_differ(void) {
    fbs_crowd *ours = new_mine(BRIGADE_RULESET_STANDARD).crowd, *theirs = new_mine(BRIGADE_RULESET_STANDARD).crowd;
    brigade_difference found[2];
    uint32_t count = 9;
    EXPECT(brigade_diff(ours, theirs, found, 2, &count) == BRIGADE_OK && count == 0);
    EXPECT(brigade_diff(ours, theirs, found, 0, &count) == BRIGADE_INVALID);
    add_worker(ours, 47);
    add_worker(theirs, 48);
    EXPECT(brigade_diff(ours, theirs, found, 2, &count) == BRIGADE_OK && count == 1);
    EXPECT(found->index == 1 && found->ours == 47 && found->theirs == 48 && !found->is_signed);
    EXPECT(strcmp(found->entity, "worker") == 0 && strcmp(found->field, "speed_mm_per_tick") == 0);
    EXPECT(strcmp(brigade_subsystem_name(found->subsystem), "workers") == 0);
    EXPECT(strcmp(brigade_subsystem_name(257), "unknown") == 0);
    EXPECT_TEXT(found->message, "worker 1: speed_mm_per_tick is 47 against 48");

    uint64_t our_parts[BRIGADE_SUBSYSTEM_COUNT], their_parts[BRIGADE_SUBSYSTEM_COUNT];
    EXPECT(brigade_checksum_parts(ours, our_parts, BRIGADE_SUBSYSTEM_COUNT + 1) == BRIGADE_INVALID);
    EXPECT_OK(brigade_checksum_parts(ours, our_parts, BRIGADE_SUBSYSTEM_COUNT));
    EXPECT_OK(brigade_checksum_parts(theirs, their_parts, BRIGADE_SUBSYSTEM_COUNT));
    for (int part = 0; part < BRIGADE_SUBSYSTEM_COUNT; ++part) {
        EXPECT((our_parts[part] != their_parts[part]) == (part == BRIGADE_SUBSYSTEM_WORKERS));
    }
    fbs_crowd_destroy(ours);
    fbs_crowd_destroy(theirs);
}

static void a_rewind_takes_back_ticks_and_commands(void) {
    const struct Mine mine = new_mine(BRIGADE_RULESET_FBS_0_1);
    const uint64_t before = fbs_crowd_state_hash(mine.crowd);
    EXPECT_OK(brigade_checkpoint(mine.crowd, 4));
    EXPECT_OK(fbs_crowd_step(mine.crowd, 20));
    EXPECT_OK(fbs_crowd_remove_worker(mine.crowd, mine.hauler, NULL, NULL));
    EXPECT_OK(brigade_rewind(mine.crowd, 0));
    EXPECT(fbs_crowd_state_hash(mine.crowd) == before);
    EXPECT_OK(brigade_drop_checkpoints(mine.crowd));
    EXPECT(brigade_rewind(mine.crowd, 0) == BRIGADE_STATE);
    fbs_crowd_destroy(mine.crowd);
}

/* `user` has the speed of a new worker for each run. */
static void hire_and_step(fbs_crowd* crowd, void* user, uint32_t again) {
    add_worker(crowd, ((const uint32_t*)user)[again]);
    EXPECT_OK(fbs_crowd_step(crowd, 1));
}

static void a_sync_test_names_what_a_frame_does_differently(void) {
    fbs_crowd* crowd = new_mine(BRIGADE_RULESET_STANDARD).crowd;
    brigade_difference first;
    EXPECT_OK(brigade_sync_test(crowd, hire_and_step, (uint32_t[]){5, 5}, &first));
    EXPECT(fbs_crowd_tick(crowd) == 1);
    EXPECT(brigade_sync_test(crowd, hire_and_step, (uint32_t[]){5, 6}, &first) == BRIGADE_DESYNC);
    EXPECT_TEXT(first.message, "worker 2: speed_mm_per_tick is 5 against 6");
    EXPECT(brigade_sync_test(crowd, hire_and_step, (uint32_t[]){5, 6}, NULL) == BRIGADE_DESYNC);
    fbs_crowd_destroy(crowd);
}

int main(void) {
    a_loaded_context_goes_on_like_its_original();
    a_save_says_its_size_and_kind_and_holds_an_attachment();
    a_failed_load_says_why_and_changes_nothing();
    a_save_cannot_bring_more_resources_than_the_context_has();
    a_context_takes_the_limits_of_the_save_and_keeps_its_memory();
    parts_and_diff_say_where_contexts_differ();
    a_rewind_takes_back_ticks_and_commands();
    a_sync_test_names_what_a_frame_does_differently();
    return 0;
}
