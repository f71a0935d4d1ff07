#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>
#include <string>

namespace brigade::test {

struct Outcome {
    int status = 0;
    std::string out, err;
};

/// A user's shell in a new folder that has level.toml, with `brigade` on the path and the examples in $EXAMPLES.
class Shell : public testing::Test {
protected:
    void SetUp() override {
        std::string name = testing::TempDir() + "brigade-cli-XXXXXX";
        ASSERT_NE(mkdtemp(name.data()), nullptr);
        root_ = name;
        std::filesystem::create_directory(root_ / "work");
        write("level.toml", "nodes.yard = [0, 0]\nstations.well = { at = 'yard', makes = { water = 1 } }");
    }

    void TearDown() override { std::filesystem::remove_all(root_); }

    void write(const std::string& file, const std::string& text) const { std::ofstream(root_ / "work" / file) << text; }

    std::string read(const std::string& file) const {
        std::ostringstream text;
        text << std::ifstream(root_ / "work" / file).rdbuf();
        return text.str();
    }

    std::set<std::string> files() const {
        std::set<std::string> names;
        for (const auto& file : std::filesystem::directory_iterator(root_ / "work"))
            names.insert(file.path().filename().string());
        return names;
    }

    Outcome sh(const std::string& command) const {
        setenv("PROGRAMS", BRIGADE_PROGRAM_FOLDER, 1);
        setenv("EXAMPLES", BRIGADE_SCENARIOS, 1);
        setenv("WORK", (root_ / "work").c_str(), 1);
        const std::string line = R"(PATH="$PROGRAMS:$PATH"; cd "$WORK" && ()" + command + ") >../out 2>../err";
        const int status = std::system(line.c_str());
        return {WEXITSTATUS(status), read("../out"), read("../err")};
    }

    /// What a command prints that must work.
    std::string output_of(const std::string& command) const {
        const Outcome outcome = sh(command);
        EXPECT_EQ(outcome.status, 0) << command << '\n' << outcome.err;
        return outcome.out;
    }

    void expect_refusal(const std::string& command, const std::string& cause) const {
        SCOPED_TRACE(command);
        const auto before = files();
        const Outcome outcome = sh(command);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_EQ(outcome.out, "");
        EXPECT_THAT(outcome.err, testing::HasSubstr(cause));
        EXPECT_EQ(files(), before);
    }

private:
    std::filesystem::path root_;
};

} // namespace brigade::test
