// Usage: golden_run write|read

#include "platforms/golden.hpp"
#include "snapshots/scenes/files.hpp"
#include "support/digest.hpp"

#include <iomanip>

namespace brigade::test {

void print(const std::string& label, std::uint64_t value) {
    std::cout << label << ' ' << std::hex << std::setw(16) << std::setfill('0') << value << '\n';
}

void publish(const std::string& name, std::span<const std::byte> bytes) {
    write_file(name, bytes);
    detail::Digest digest;
    for (const std::byte byte : bytes) digest.add(std::to_integer<std::uint64_t>(byte));
    print(name + " has " + std::to_string(bytes.size()) + " bytes with the digest", digest.value());
}

} // namespace brigade::test

int main(int count, char** arguments) {
    using namespace brigade::test;
    const std::string half = count == 2 ? arguments[1] : "";
    if (half == "write") {
        write_worlds();
        write_machines();
    } else if (half == "read") {
        read_worlds();
        read_machines();
    } else {
        std::cerr << "usage: golden_run write|read\n";
        return EXIT_FAILURE;
    }
}
