#include "progress.hpp"

#include "table.hpp"

#include <fmt/format.h>

#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace brigade::cli {
namespace {

constexpr const char* wipe_line = "\r\x1B[K";

} // namespace

Progress::Progress(Tick end)
    : end_(end), on_terminal_(isatty(fileno(stderr)) != 0), due_seconds_(on_terminal_ ? 0.3 : 2) {}

Progress::~Progress() {
    if (line_is_open_) std::fputs(wipe_line, stderr);
}

void Progress::show(Tick now) {
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    if (seconds < due_seconds_ || now == end_) return;
    due_seconds_ = seconds + (on_terminal_ ? 0.1 : 5);

    const double done = static_cast<double>(now) / static_cast<double>(end_);
    const std::string line = fmt::format("tick {} of {} ({}%), about {} s left", count(now), count(end_),
                                         static_cast<int>(100 * done), decimal(seconds / done - seconds, 0));
    std::fputs((on_terminal_ ? wipe_line + line : line + '\n').c_str(), stderr);
    line_is_open_ = on_terminal_;
}

} // namespace brigade::cli
