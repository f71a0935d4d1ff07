#pragma once

#include <string>

namespace brigade::bench {

/// One row of the report. Both figures are costs, measured in the same run: lower is better.
struct Goal {
    std::string what;
    std::string unit;
    double ours = 0;
    std::string baseline_name;
    double baseline = 0;
    /// The least that `baseline / ours` may be. To allow 15% more than the baseline, ask for `1 / 1.15`.
    double least_ratio = 1;
};

/// Prints each goal as it comes, and counts those that are met.
class Report {
public:
    static void print_heading(const std::string& suite);
    void add(const Goal& goal);
    void print_summary() const;

private:
    int goals_ = 0;
    int met_ = 0;
};

} // namespace brigade::bench
