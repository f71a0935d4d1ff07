#include "harness/suite.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <exception>

namespace {

using namespace brigade::bench;

int run(int argc, char** argv) {
    if (argc > 2 || (argc == 2 && !suites().contains(argv[1]))) {
        fmt::print(stderr, "usage: brigade_bench [SUITE]\nThe suites are:");
        for (const auto& [name, run_suite] : suites()) fmt::print(stderr, " {}", name);
        fmt::print(stderr, "\n");
        return 2;
    }
    Report report;
    for (const auto& [name, run_suite] : suites()) {
        if (argc == 2 && name != argv[1]) continue;
        Report::print_heading(name);
        run_suite(report);
        fmt::print("\n");
    }
    // A goal that falls short is a finding, not an error: timings depend on the machine.
    report.print_summary();
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "brigade_bench: %s\n", error.what());
        return 1;
    }
}
