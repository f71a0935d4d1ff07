#include "differential/profiles.hpp"

namespace brigade::test {
namespace {

using Habits = std::vector<Profile::Habit>;

/// That leaves a tabled map so.
Habits everything() {
    return {{&Author::tick, 15},          {&Author::step, 20},
            {&Author::bend_chain, 1},     {&Author::demolish_station, 1},
            {&Author::ask_route, 2},      {&Author::add_station, 3},
            {&Author::add_chain, 3},      {&Author::add_worker, 5},
            {&Author::remove_station, 2}, {&Author::remove_chain, 1},
            {&Author::remove_worker, 3},  {&Author::move, 5},
            {&Author::slot, 4},           {&Author::haul, 12},
            {&Author::idle, 3},           {&Author::repeat_order, 3},
            {&Author::order_many, 1},     {&Author::add_crowd, 2},
            {&Author::staff_chain, 4},    {&Author::fill_slot, 2},
            {&Author::vacate_slot, 2},    {&Author::replace_staff, 1}};
}

Habits everything_and(const Habits& more) {
    Habits habits = everything();
    habits.insert(habits.end(), more.begin(), more.end());
    return habits;
}

Habits changing_staff() {
    return {{&Author::tick, 30},       {&Author::step, 15},         {&Author::vacate_slot, 8}, {&Author::fill_slot, 14},
            {&Author::staff_chain, 3}, {&Author::replace_staff, 8}, {&Author::add_chain, 1},   {&Author::haul, 1}};
}

Habits hauling() {
    return {{&Author::tick, 10}, {&Author::step, 20},       {&Author::add_crowd, 6},     {&Author::haul, 6},
            {&Author::idle, 2},  {&Author::staff_chain, 2}, {&Author::remove_worker, 3}, {&Author::repeat_order, 2}};
}

/// Enough traffic for edits to hit, and enough building to make up for them.
Habits traffic_and(const Habits& edits) {
    Habits habits = {{&Author::tick, 25},        {&Author::step, 25},        {&Author::add_crowd, 6},
                     {&Author::haul, 8},         {&Author::move, 10},        {&Author::add_station, 6},
                     {&Author::add_chain, 2},    {&Author::mend, 6},         {&Author::ask_route, 5},
                     {&Author::staff_chain, 2},  {&Author::idle, 1},         {&Author::add_worker, 2},
                     {&Author::repeat_order, 2}, {&Author::remove_worker, 2}};
    habits.insert(habits.end(), edits.begin(), edits.end());
    return habits;
}

Habits all_edits() {
    return {{&Author::add_node, 3},    {&Author::add_link, 6},    {&Author::change_link, 8}, {&Author::split_link, 3},
            {&Author::remove_link, 3}, {&Author::remove_node, 2}, {&Author::flicker, 4},     {&Author::mend, 3}};
}

constexpr Capacity tiny{.workers = 12, .chains = 2, .stations = 4, .slots = 5, .nodes = 4, .links = 8};
constexpr Capacity small{.workers = 60, .chains = 5, .stations = 8, .slots = 24, .nodes = 10, .links = 24};

constexpr Bounds extreme{.per_cycle = unlimited,
                         .spare_capacity = unlimited,
                         .cycle_ticks = unlimited,
                         .slot_count = 3,
                         .handoff_ticks = 65535,
                         .link_mm = unlimited,
                         .link_capacity = unlimited,
                         .speed_mm_per_tick = unlimited,
                         .crowd = 3,
                         .roads = true};

} // namespace

const std::vector<Profile>& profiles() {
    constexpr Capacity few_stations{.workers = 80, .chains = 5, .stations = 4, .slots = 70, .nodes = 3, .links = 4};
    constexpr Capacity large{.workers = 900, .chains = 12, .stations = 12, .slots = 300, .nodes = 16, .links = 48};

    static const std::vector<Profile> all = {
        {.name = "tiny",
         .limits = tiny,
         .bounds = {.slot_count = 3, .crowd = 3, .step_ticks = 8},
         .habits = everything()},
        {.name = "mixed", .limits = small, .bounds = {.resources = 3, .roads = true}, .habits = everything()},
        {.name = "staff_come_and_go",
         .limits = few_stations,
         .bounds = {.resources = 1, .cycle_ticks = 5, .slot_count = 12, .handoff_ticks = 6, .step_ticks = 60},
         .habits = changing_staff(),
         .actions = 250},
        {.name = "staff_of_backed_up_chains",
         .limits = few_stations,
         .bounds = {.resources = 1, .cycle_ticks = 40, .slot_count = 12, .handoff_ticks = 3, .step_ticks = 150},
         .habits = changing_staff(),
         .actions = 250},
        {.name = "short_quick_chains",
         .limits = few_stations,
         .bounds = {.resources = 1, .cycle_ticks = 3, .slot_count = 2, .handoff_ticks = 1, .step_ticks = 10},
         .habits = changing_staff()},
        {.name = "long_chains",
         .limits = {.workers = 300, .chains = 2, .stations = 4, .slots = 300, .nodes = 2, .links = 4},
         .bounds = {.resources = 1, .cycle_ticks = 12, .slot_count = 140, .handoff_ticks = 5, .step_ticks = 700},
         .habits = changing_staff(),
         .scripts = 15},
        {.name = "waiters_on_both_sides",
         .limits = few_stations,
         .bounds = {.resources = 1,
                    .spare_capacity = 2,
                    .cycle_ticks = 20,
                    .slot_count = 2,
                    .link_mm = 200,
                    .step_ticks = 80},
         .habits = hauling()},
        {.name = "narrow_links",
         .limits = small,
         .bounds = {.resources = 1, .per_cycle = 9, .spare_capacity = 40, .cycle_ticks = 2, .link_capacity = 2},
         .habits = everything_and(hauling())},
        {.name = "crowds_arrive_together",
         .limits = large,
         .bounds = {.resources = 1, .per_cycle = 40, .spare_capacity = 100, .link_capacity = 90, .crowd = 120},
         .habits = hauling(),
         .actions = 80,
         .scripts = 5},
        {.name = "orders_change_under_way",
         .limits = small,
         .bounds = {.resources = 1, .link_mm = 1500, .link_capacity = 2, .step_ticks = 6},
         .habits = everything_and(
             {{&Author::move, 30}, {&Author::haul, 20}, {&Author::idle, 15}, {&Author::repeat_order, 20}}),
         .actions = 300,
         .scripts = 50},
        {.name = "removal_and_reuse",
         .limits = small,
         .bounds = {.step_ticks = 8},
         .habits = everything_and({{&Author::remove_worker, 12},
                                   {&Author::remove_chain, 10},
                                   {&Author::remove_station, 10},
                                   {&Author::add_worker, 8},
                                   {&Author::add_chain, 10},
                                   {&Author::add_station, 8},
                                   {&Author::reset, 2},
                                   {&Author::set_graph, 3}}),
         .actions = 300,
         .scripts = 50},
        {.name = "the_graph_grows",
         .limits = {.workers = 40, .chains = 2, .stations = 8, .slots = 12, .nodes = 24, .links = 44},
         .bounds = {.link_mm = 2000, .step_ticks = 15},
         .habits = everything_and(
             {{&Author::add_node, 8}, {&Author::add_link, 14}, {&Author::move, 10}, {&Author::ask_route, 8}}),
         .scripts = 50},
        {.name = "long_sleeps",
         .limits = tiny,
         .bounds = {.resources = 1,
                    .cycle_ticks = 20000,
                    .slot_count = 3,
                    .handoff_ticks = 9000,
                    .link_mm = 400000,
                    .speed_mm_per_tick = 60,
                    .crowd = 3,
                    .step_ticks = 16384},
         .habits = everything(),
         .actions = 100,
         .scripts = 20},
        {.name = "extreme_values", .limits = tiny, .bounds = extreme, .habits = everything()},
        {.name = "extreme_edits", .limits = tiny, .bounds = extreme, .habits = everything_and(all_edits())},
    };
    return all;
}

const std::vector<Profile>& editing_profiles() {
    constexpr Capacity roomy{.workers = 40, .chains = 3, .stations = 8, .slots = 12, .nodes = 24, .links = 40};
    constexpr Capacity tiled{.workers = 40, .chains = 3, .stations = 8, .slots = 12, .nodes = 36, .links = 100};

    static const std::vector<Profile> all = {
        {.name = "every_edit",
         .limits = small,
         .bounds = {.step_ticks = 10, .roads = true, .barriers = true},
         .habits = everything_and(all_edits()),
         .actions = 250,
         .scripts = 50},
        {.name = "edits_under_lines",
         .limits = small,
         .bounds = {.resources = 1, .link_capacity = 2, .step_ticks = 6, .roads = true},
         .habits = traffic_and(all_edits()),
         .actions = 250,
         .scripts = 50},
        {.name = "links_flicker",
         .limits = roomy,
         .bounds = {.resources = 1, .link_capacity = 2, .step_ticks = 8},
         .habits = traffic_and({{&Author::flicker, 20}}),
         .scripts = 50},
        {.name = "one_way_streets",
         .limits = roomy,
         .bounds = {.resources = 1, .step_ticks = 12, .roads = true, .barriers = true},
         .habits = traffic_and({{&Author::change_link, 16}, {&Author::add_link, 6}, {&Author::split_link, 3}}),
         .scripts = 50},
        {.name = "demolition",
         .limits = roomy,
         .bounds = {.slot_count = 3, .step_ticks = 10},
         .habits = traffic_and({{&Author::remove_node, 6},
                                {&Author::demolish_station, 4},
                                {&Author::add_node, 6},
                                {&Author::add_link, 6},
                                {&Author::add_station, 8},
                                {&Author::add_chain, 6},
                                {&Author::staff_chain, 6},
                                {&Author::bend_chain, 3},
                                {&Author::remove_chain, 1}}),
         .actions = 250,
         .scripts = 30},
        {.name = "tiles",
         .limits = tiled,
         .bounds = {.resources = 1, .link_mm = 300, .link_capacity = 3, .step_ticks = 10, .tiles_across = 6},
         .habits = traffic_and({{&Author::set_tile, 20}, {&Author::flicker_tile, 4}}),
         .scripts = 30},
        {.name = "tiles_and_tunnels",
         .limits = {.workers = 30, .chains = 3, .stations = 6, .slots = 9, .nodes = 16, .links = 42},
         .bounds =
             {.resources = 1, .link_mm = 300, .step_ticks = 10, .tiles_across = 4, .roads = true, .barriers = true},
         .habits = traffic_and({{&Author::set_tile, 16},
                                {&Author::flicker_tile, 4},
                                {&Author::add_link, 6},
                                {&Author::split_link, 2},
                                {&Author::remove_link, 3},
                                {&Author::remove_node, 2},
                                {&Author::change_link, 4}}),
         .scripts = 50},
        {.name = "tables_come_and_go",
         .limits = {.workers = 20, .chains = 2, .stations = 5, .slots = 6, .nodes = 16, .links = 42},
         .bounds = {.resources = 1, .link_mm = 200, .step_ticks = 10, .tiles_across = 3, .roads = true},
         .habits = traffic_and({{&Author::start_over, 5},
                                {&Author::reset, 1},
                                {&Author::add_link, 2},
                                {&Author::add_node, 1},
                                {&Author::flicker, 1},
                                {&Author::set_tile, 2},
                                {&Author::split_link, 1},
                                {&Author::remove_node, 2},
                                {&Author::demolish_station, 1}}),
         .actions = 250,
         .scripts = 50},
    };
    return all;
}

} // namespace brigade::test
