#include "output_file.hpp"

#include "failure.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>
#include <utility>

namespace brigade::cli {
namespace {

namespace fs = std::filesystem;

std::error_code put(const fs::path& file, std::string_view content, std::ios::openmode mode = std::ios::trunc) {
    std::ofstream stream(file, std::ios::binary | mode);
    if (stream) {
        stream << content;
        stream.close();
    }
    return stream ? std::error_code{} : std::error_code(errno, std::generic_category());
}

void require(Exit status, const std::string& name, std::error_code error) {
    if (error) throw Failure(status, fmt::format("brigade: cannot write {:?}: {}", name, error.message()));
}

} // namespace

OutputFile::OutputFile(std::string name) : name_(std::move(name)), target_(name_) {
    const auto check = [&](std::error_code error) { require(Exit::bad_input, name_, error); };
    std::error_code error;
    const fs::file_status status = fs::status(target_, error);
    if (fs::is_other(status)) return;
    if (name_.empty()) check(std::make_error_code(std::errc::no_such_file_or_directory));
    // Appending nothing refuses a folder or a read-only file, which a rename would not respect.
    if (fs::exists(status)) check(put(target_, "", std::ios::app));

    target_ = fs::weakly_canonical(target_, error); // through a symbolic link
    check(error);
    draft_ = target_.parent_path() / fmt::format(".brigade-{:08x}.tmp", std::random_device{}());
    check(put(draft_, ""));
    fs::remove(draft_);
}

void OutputFile::write(std::string_view content) const {
    if (draft_.empty()) {
        require(Exit::run_failed, name_, put(target_, content));
        return;
    }
    std::error_code error = put(draft_, content), ignored;
    if (!error && fs::exists(target_)) fs::permissions(draft_, fs::status(target_).permissions(), ignored);
    if (!error) fs::rename(draft_, target_, error);
    if (error) fs::remove(draft_, ignored);
    require(Exit::run_failed, name_, error);
}

} // namespace brigade::cli
