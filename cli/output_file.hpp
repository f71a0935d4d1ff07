#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace brigade::cli {

/// A file that is written whole or not at all.
class OutputFile {
public:
    /// Throws a Failure now, before a long run, if the file could not be written. It leaves nothing on the disk.
    explicit OutputFile(std::string name);

    void write(std::string_view content) const;

private:
    std::string name_;
    std::filesystem::path target_;
    std::filesystem::path draft_; ///< Renamed to the target when it is complete. Empty for a pipe or a device.
};

} // namespace brigade::cli
