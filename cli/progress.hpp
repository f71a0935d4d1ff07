#pragma once

#include <brigade/ids.hpp>

#include <chrono>

namespace brigade::cli {

/// Tells on stderr how far a long run has come: on a terminal in one line that is wiped at the end, and in a log
/// with a new line now and then. A short run shows nothing.
class Progress {
public:
    explicit Progress(Tick end);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    void show(Tick now);

private:
    Tick end_;
    bool on_terminal_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    double due_seconds_;
    bool line_is_open_ = false;
};

} // namespace brigade::cli
