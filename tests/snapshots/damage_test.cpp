// Files that were cut short or damaged on their way.

#include "snapshots/common.hpp"

namespace brigade::test {
namespace {

class DamagedFile : public testing::TestWithParam<FileKind> {
protected:
    DamagedFile() {
        target.start_recording().or_abort();
        target.checkpoint().or_abort();
        target.step(5).or_abort();
        recorded_before = recorded(target);
    }

    Status open(std::span<const std::byte> bytes) {
        return is_save ? target.load(bytes) : Replay::open(bytes).status();
    }

    void TearDown() override {
        EXPECT_EQ(recorded(target), recorded_before) << "the target has changed, or lost its recording";
        EXPECT_TRUE(target.rewind(0)) << "the target has lost its checkpoint";
    }

    bool is_save = GetParam() == FileKind::save;
    Bytes file = is_save ? saved(busy_village().world) : village_recording(10, 10);
    World target = Village().world;
    Bytes recorded_before;
};

/// The version and the size are read before the integrity value, as a later version may keep that elsewhere.
Code reason_for(std::size_t position, std::byte was, std::byte is) {
    if (position < version_at || position >= header_end || is < was) return Code::damaged;
    return position < size_at ? Code::newer_version : Code::truncated;
}

TEST_P(DamagedFile, EveryTruncationIsRefusedAsSuch) {
    for (std::size_t size = 0; size < file.size(); ++size) {
        const Bytes part(file.data(), file.data() + size);
        ASSERT_THAT(open(part), is_refusal(Code::truncated, text("ends after ", size, " bytes")));
        ASSERT_EQ(attachment(part).code(), Code::truncated);
    }
}

TEST_P(DamagedFile, EveryChangeOfOneByteIsRefused) {
    for (std::size_t position = 0; position < file.size(); ++position) {
        const std::byte was = file[position];
        for (int flips = 1; flips < 256; ++flips) {
            file[position] = was ^ static_cast<std::byte>(flips);
            ASSERT_EQ(open(file).code, reason_for(position, was, file[position])) << position << " ^ " << flips;
        }
        file[position] = was;
    }
}

TEST_P(DamagedFile, BytesAfterTheEndAreRefused) {
    file.resize(file.size() + 3);
    EXPECT_THAT(open(file), is_refusal(Code::damaged, "3 bytes too many"));
}

TEST_P(DamagedFile, ANewerVersionIsNamed) {
    file[version_at] = static_cast<std::byte>(format_version + 1);
    EXPECT_THAT(open(file), is_refusal(Code::newer_version, text("format version ", format_version + 1)));
}

TEST_P(DamagedFile, TextIsNotTakenForOne) {
    const std::span<const std::byte> level = std::as_bytes(std::span("ticks_per_second = 30"));
    EXPECT_EQ(file_kind(level), FileKind::unknown);
    EXPECT_THAT(open(level), is_refusal(Code::damaged, "does not begin as"));
}

TEST_P(DamagedFile, TheOtherKindIsNamed) {
    EXPECT_EQ(file_kind(file), GetParam());
    EXPECT_THAT(open(is_save ? recorded_before : saved(target)),
                is_refusal(Code::invalid, is_save ? "is a recording" : "is the save of a world"));
}

INSTANTIATE_TEST_SUITE_P(, DamagedFile, testing::Values(FileKind::save, FileKind::recording),
                         [](const auto& kind) { return kind.param == FileKind::save ? "Save" : "Recording"; });

} // namespace
} // namespace brigade::test
