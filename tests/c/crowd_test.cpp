// What the conformance traces never try: null pointers, and the edges of the interface's own ranges.

#include <fbs/crowd.h>
#include <gmock/gmock.h>

namespace {

using testing::Each;
using testing::ElementsAre;

constexpr fbs_crowd_config small{.max_workers = 4,
                                 .max_chains = 1,
                                 .max_stations = 4,
                                 .max_chain_slots = 4,
                                 .max_nodes = 2,
                                 .max_links = 1,
                                 .resources = 2};

fbs_crowd_result create_with(uint32_t fbs_crowd_config::* field, uint32_t value) {
    fbs_crowd_config config = small;
    config.*field = value;
    fbs_crowd* crowd = nullptr;
    const fbs_crowd_result result = fbs_crowd_create(&config, &crowd);
    EXPECT_EQ(crowd != nullptr, result == FBS_CROWD_OK);
    fbs_crowd_destroy(crowd);
    return result;
}

TEST(CrowdCreate, HoldsEachMaximumToItsRange) {
    using Config = fbs_crowd_config;
    const std::pair<uint32_t Config::*, uint32_t> most[] = {
        {&Config::max_workers, 4'194'303}, {&Config::max_chains, 1'048'575}, {&Config::max_stations, 1'048'575},
        {&Config::max_nodes, 4096},        {&Config::max_links, 65'534},     {&Config::resources, 64}};
    for (const auto& [field, value] : most) {
        EXPECT_EQ(create_with(field, value), FBS_CROWD_OK) << value;
        EXPECT_EQ(create_with(field, value + 1), FBS_CROWD_INVALID) << value;
    }
    EXPECT_EQ(create_with(&Config::max_chain_slots, 1U << 31), FBS_CROWD_INVALID);
    for (const auto field : {&Config::max_workers, &Config::max_chain_slots, &Config::resources}) {
        EXPECT_EQ(create_with(field, 0), FBS_CROWD_INVALID);
    }
    for (const auto field : {&Config::max_chains, &Config::max_stations, &Config::max_nodes, &Config::max_links}) {
        EXPECT_EQ(create_with(field, 0), FBS_CROWD_OK);
    }
}

/// Two linked nodes, and a worker at the first.
struct Crowd : testing::Test {
    void SetUp() override {
        ASSERT_EQ(fbs_crowd_create(&small, &crowd), FBS_CROWD_OK);
        ASSERT_EQ(fbs_crowd_set_graph(crowd, nodes, 2, &link, 1), FBS_CROWD_OK);
        ASSERT_EQ(fbs_crowd_add_worker(crowd, &worker_desc, &worker), FBS_CROWD_OK);
    }
    void TearDown() override { fbs_crowd_destroy(crowd); }

    fbs_crowd_handle add(const fbs_crowd_station_desc& desc) const {
        fbs_crowd_handle station = 0;
        EXPECT_EQ(fbs_crowd_add_station(crowd, &desc, &station), FBS_CROWD_OK);
        return station;
    }

    fbs_crowd_node_desc nodes[3] = {{{0, 0, 0}, 0}, {{1500, -250, 4000}, 1}, {}};
    fbs_crowd_link_desc link{0, 1, 1, 0};
    fbs_crowd_worker_desc worker_desc{0, 100, 0, 0};
    fbs_crowd_station_desc source{0, FBS_CROWD_NONE, 0, 0, 1, 1, 5, 1, 5, 0};
    fbs_crowd* crowd = nullptr;
    fbs_crowd_handle worker = 0;
};

TEST_F(Crowd, ANullContextIsInvalid) {
    fbs_crowd_chain_desc chain{};
    fbs_crowd_station_info station_info;
    fbs_crowd_chain_info chain_info;
    fbs_crowd_slot_info slot_info;
    fbs_crowd_worker_info worker_info;
    fbs_crowd_totals totals;
    fbs_crowd_stats stats;
    uint64_t number = 0;
    float xyz[3];
    const fbs_crowd_result results[] = {fbs_crowd_reset(nullptr),
                                        fbs_crowd_set_graph(nullptr, nodes, 2, &link, 1),
                                        fbs_crowd_route_length(nullptr, 0, 1, &number),
                                        fbs_crowd_node_position(nullptr, 0, xyz),
                                        fbs_crowd_add_station(nullptr, &source, &number),
                                        fbs_crowd_add_chain(nullptr, &chain, &number),
                                        fbs_crowd_add_worker(nullptr, &worker_desc, &number),
                                        fbs_crowd_remove_station(nullptr, 0, nullptr),
                                        fbs_crowd_remove_chain(nullptr, 0, nullptr),
                                        fbs_crowd_remove_worker(nullptr, 0, nullptr, nullptr),
                                        fbs_crowd_station_get(nullptr, 0, &station_info),
                                        fbs_crowd_chain_get(nullptr, 0, &chain_info),
                                        fbs_crowd_slot_get(nullptr, 0, 0, &slot_info),
                                        fbs_crowd_worker_get(nullptr, 0, &worker_info),
                                        fbs_crowd_command_move(nullptr, 0, 0),
                                        fbs_crowd_command_slot(nullptr, 0, 0, 0),
                                        fbs_crowd_command_haul(nullptr, 0, 0, 0, 0),
                                        fbs_crowd_command_idle(nullptr, 0),
                                        fbs_crowd_command_slots(nullptr, nullptr, 0, nullptr),
                                        fbs_crowd_command_moves(nullptr, nullptr, 0, 0, nullptr),
                                        fbs_crowd_step(nullptr, 1),
                                        fbs_crowd_resource_totals(nullptr, 0, &totals),
                                        fbs_crowd_get_stats(nullptr, &stats),
                                        fbs_crowd_extract(nullptr, 0, nullptr, 0, nullptr, nullptr)};
    EXPECT_THAT(results, Each(FBS_CROWD_INVALID));
    EXPECT_EQ(fbs_crowd_tick(nullptr), 0U);
    EXPECT_EQ(fbs_crowd_state_hash(nullptr), 0U);
}

TEST_F(Crowd, ANullRequiredPointerIsInvalidBeforeAHandleIsStale) {
    const uint64_t hash = fbs_crowd_state_hash(crowd);
    fbs_crowd* other = crowd;
    fbs_crowd_chain_desc chain{.source = 0,
                               .destination = 0,
                               .resource = 0,
                               .slot_count = 1,
                               .handoff_ticks = 1,
                               .access_node = 0,
                               .start = {},
                               .end = {},
                               .room = 0,
                               .tag = 0};
    fbs_crowd_handle handle = 0;
    const fbs_crowd_result results[] = {fbs_crowd_create(nullptr, &other),
                                        fbs_crowd_create(&small, nullptr),
                                        fbs_crowd_set_graph(crowd, nullptr, 2, &link, 1),
                                        fbs_crowd_set_graph(crowd, nodes, 2, nullptr, 1),
                                        fbs_crowd_route_length(crowd, 0, 1, nullptr),
                                        fbs_crowd_node_position(crowd, 0, nullptr),
                                        fbs_crowd_add_station(crowd, nullptr, &handle),
                                        fbs_crowd_add_station(crowd, &source, nullptr),
                                        fbs_crowd_add_chain(crowd, nullptr, &handle),
                                        fbs_crowd_add_chain(crowd, &chain, nullptr),
                                        fbs_crowd_add_worker(crowd, nullptr, &handle),
                                        fbs_crowd_add_worker(crowd, &worker_desc, nullptr),
                                        fbs_crowd_station_get(crowd, 0, nullptr),
                                        fbs_crowd_chain_get(crowd, 0, nullptr),
                                        fbs_crowd_slot_get(crowd, 0, 0, nullptr),
                                        fbs_crowd_worker_get(crowd, 0, nullptr),
                                        fbs_crowd_command_slots(crowd, nullptr, 1, nullptr),
                                        fbs_crowd_command_moves(crowd, nullptr, 1, 0, nullptr),
                                        fbs_crowd_resource_totals(crowd, 0, nullptr),
                                        fbs_crowd_get_stats(crowd, nullptr),
                                        fbs_crowd_extract(crowd, 0, nullptr, 1, nullptr, nullptr)};
    EXPECT_THAT(results, Each(FBS_CROWD_INVALID));
    EXPECT_EQ(other, nullptr);
    EXPECT_EQ(fbs_crowd_state_hash(crowd), hash);
}

TEST_F(Crowd, EmptyArraysAndOptionalResultsMayBeNull) {
    const fbs_crowd_result results[] = {fbs_crowd_set_graph(crowd, nodes, 2, nullptr, 0),
                                        fbs_crowd_command_slots(crowd, nullptr, 0, nullptr),
                                        fbs_crowd_command_moves(crowd, &worker, 1, 0, nullptr),
                                        fbs_crowd_extract(crowd, 0, nullptr, 0, nullptr, nullptr),
                                        fbs_crowd_remove_station(crowd, add(source), nullptr),
                                        fbs_crowd_remove_worker(crowd, worker, nullptr, nullptr)};
    EXPECT_THAT(results, Each(FBS_CROWD_OK));
}

TEST_F(Crowd, NumbersOutsideTheConfigAreInvalid) {
    fbs_crowd_totals totals;
    fbs_crowd_handle handle = 0;
    float xyz[3];
    source.output_resource = 2;
    const fbs_crowd_result results[] = {
        fbs_crowd_add_station(crowd, &source, &handle), fbs_crowd_resource_totals(crowd, 2, &totals),
        fbs_crowd_node_position(crowd, 2, xyz), fbs_crowd_set_graph(crowd, nodes, 3, nullptr, 0)};
    EXPECT_THAT(results, Each(FBS_CROWD_INVALID));
}

TEST_F(Crowd, NodePositionsAreInMetres) {
    float xyz[3];
    ASSERT_EQ(fbs_crowd_node_position(crowd, 1, xyz), FBS_CROWD_OK);
    EXPECT_THAT(xyz, ElementsAre(1.5F, -0.25F, 4.0F));
}

TEST_F(Crowd, ExtractCountsWhatDidNotFit) {
    ASSERT_EQ(fbs_crowd_add_worker(crowd, &worker_desc, &worker), FBS_CROWD_OK);
    fbs_crowd_instance instance;
    uint32_t written = 0, total = 0;
    ASSERT_EQ(fbs_crowd_extract(crowd, 1, &instance, 1, &written, &total), FBS_CROWD_OK);
    EXPECT_EQ(written, 1U);
    EXPECT_EQ(total, 2U);
    EXPECT_EQ(instance.item_resource, 0xFF);
    EXPECT_EQ(instance.pad, 0);
}

TEST_F(Crowd, AnExportSaturatesWhileTheBooksStayExact) {
    const fbs_crowd_handle full = add({0, 1, 1, 5, 1, 1, UINT32_MAX, 1, UINT32_MAX, 0});
    ASSERT_EQ(fbs_crowd_command_haul(crowd, worker, add(source), full, 1), FBS_CROWD_OK);
    fbs_crowd_step(crowd, 2);
    fbs_crowd_command_idle(crowd, worker);
    uint32_t exported[2] = {7, 7};
    ASSERT_EQ(fbs_crowd_remove_station(crowd, full, exported), FBS_CROWD_OK);
    EXPECT_THAT(exported, ElementsAre(0, UINT32_MAX));
    fbs_crowd_totals totals;
    fbs_crowd_resource_totals(crowd, 1, &totals);
    EXPECT_EQ(totals.exported, uint64_t{UINT32_MAX} + 1);
}

} // namespace
