// The only file that sees zlib.

#include "tiled_layer.hpp"

#include "map_files.hpp"

#include <zlib.h>

#include <algorithm>
#include <new>

namespace brigade::loader {
namespace {

using Octets = std::vector<unsigned char>;

void check_count(std::size_t found, std::size_t count) {
    if (found != count) fail({}, "it has {} tiles than the map's {}", found < count ? "fewer" : "more", count);
}

std::vector<std::uint32_t> from_csv(std::string_view text, std::size_t count) {
    check_count(std::ranges::count(text, ',') + 1, count);
    std::vector<std::uint32_t> gids(count);
    for (std::uint32_t& gid : gids) {
        const std::string_view field = text.substr(0, text.find(','));
        const auto number = whole_number(trimmed(field));
        if (!number) fail({}, "{} is no tile number", quote(trimmed(field)));
        gid = *number;
        text.remove_prefix(std::min(text.size(), field.size() + 1));
    }
    return gids;
}

Octets from_base64(std::string_view text) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Octets octets;
    std::uint32_t bits = 0, held = 0;
    for (const char c : trimmed(text, " \t\r\n=")) {
        if (c == ' ' || c == '\t' || c == '\r' || c == '\n') continue;
        const std::size_t digit = digits.find(c);
        if (digit == std::string_view::npos) fail({}, "its data is not base64");
        bits = bits << 6 | static_cast<std::uint32_t>(digit);
        held += 6;
        if (held < 8) continue;
        held -= 8;
        octets.push_back(static_cast<unsigned char>(bits >> held));
    }
    return octets;
}

/// It stops after `most` bytes.
Octets inflated(Octets packed, std::size_t most) {
    Octets octets(most);
    z_stream stream = {};
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = octets.data();
    stream.avail_out = static_cast<uInt>(most);
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) throw std::bad_alloc();
    const int result = inflate(&stream, Z_FINISH);
    octets.resize(stream.total_out);
    inflateEnd(&stream);
    if (result == Z_MEM_ERROR) throw std::bad_alloc();
    if (result != Z_STREAM_END && octets.size() < most) fail({}, "its compressed data is damaged or cut short");
    return octets;
}

} // namespace

std::vector<std::uint32_t> decode_layer(std::string_view text, std::string_view encoding, std::string_view compression,
                                        std::size_t count) {
    constexpr std::string_view advice = "set the map's Tile Layer Format to CSV or Base64 (zlib compressed)";
    if (encoding == "csv") return from_csv(text, count);
    if (encoding != "base64")
        fail({}, "the encoding {} is not supported; {}", quote(encoding.empty() ? "XML" : encoding), advice);
    if (!compression.empty() && compression != "zlib" && compression != "gzip")
        fail({}, "the compression {} is not supported; {}", quote(compression), advice);

    Octets octets = from_base64(text);
    if (!compression.empty()) octets = inflated(std::move(octets), 4 * count + 1);
    check_count(octets.size() > 4 * count ? count + 1 : octets.size() / 4, count);
    std::vector<std::uint32_t> gids(count);
    for (std::size_t at = 0; at < octets.size(); ++at) gids[at / 4] |= std::uint32_t{octets[at]} << 8 * (at % 4);
    return gids;
}

} // namespace brigade::loader
