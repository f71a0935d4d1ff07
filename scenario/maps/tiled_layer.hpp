#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace brigade::loader {

/// The `count` global tile ids in the text of a layer's `<data>`, with their flip bits. It never makes more.
std::vector<std::uint32_t> decode_layer(std::string_view text, std::string_view encoding, std::string_view compression,
                                        std::size_t count);

} // namespace brigade::loader
