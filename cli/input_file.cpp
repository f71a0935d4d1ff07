#include "input_file.hpp"

#include "failure.hpp"

#include <utility>

namespace brigade::cli {

InputFile::InputFile(std::string name) : name_(std::move(name)) {
    if (const auto error = read_level_file(name_, bytes_)) throw Failure(Exit::bad_input, error->message());
}

Scenario InputFile::scenario() const {
    LoadResult loaded =
        kind() == FileKind::recording ? scenario_of_recording(bytes_, name_) : parse_scenario(bytes_, name_);
    if (!loaded) throw Failure(Exit::bad_input, loaded.error().message());
    return std::move(loaded).value();
}

Replay InputFile::replay() const {
    Result<Replay> opened = Replay::open(bytes_);
    require(opened.status());
    return std::move(opened).value();
}

void InputFile::require(const Status& status) const {
    if (status.code == Code::memory) throw std::bad_alloc();
    if (!status) refuse(status.message().c_str());
}

void InputFile::refuse(const std::string& cause, std::uint32_t line) const {
    throw Failure(Exit::bad_input, ScenarioError{.file = name_, .line = line, .column = 1, .cause = cause}.message());
}

} // namespace brigade::cli
