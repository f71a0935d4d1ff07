#pragma once

#include "helpers/saving.hpp"

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>

namespace brigade::test {

inline void exit_unless(const std::ios& stream, const char* verb, const std::string& path) {
    if (stream) return;
    std::cerr << "cannot " << verb << ' ' << path << '\n';
    std::exit(EXIT_FAILURE);
}

inline Bytes read_file(const std::string& path) {
    std::ifstream file(path, std::ios::binary | std::ios::ate);
    exit_unless(file, "open", path);
    Bytes bytes(static_cast<std::size_t>(file.tellg()));
    file.seekg(0).read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
    exit_unless(file, "read", path);
    return bytes;
}

inline void write_file(const std::string& path, std::span<const std::byte> bytes) {
    std::ofstream file(path, std::ios::binary);
    file.write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size())).flush();
    exit_unless(file, "write", path);
}

} // namespace brigade::test
