#include "core/io/project/archive.h"
#include "tests/fuzz/exercise.h"

namespace sinew {
namespace {

/// Checksums would stop nearly every mutation at the door. So an input may also be bare parts, each as "@@part ",
/// its name, a newline and its content, and those are zipped here.
Bytes asArchive(ByteView input) {
    constexpr std::string_view marker = "@@part ";
    std::string_view text = textOf(input);
    if (!text.starts_with(marker))
        return {input.begin(), input.end()};
    std::vector<project::Part> parts;
    while (text.starts_with(marker)) {
        const std::string_view part = text.substr(marker.size(), text.find(marker, 1) - marker.size());
        text.remove_prefix(marker.size() + part.size());
        const std::string name(part.substr(0, std::min(part.find('\n'), std::size_t{40})));
        const std::string_view content = part.substr(std::min(name.size() + 1, part.size()));
        const auto plain = [](char letter) { return letter > ' ' && letter < '~'; };
        if (!name.empty() && std::ranges::all_of(name, plain) &&
            std::ranges::count(parts, name, &project::Part::name) == 0)
            parts.push_back({name, Bytes(content.begin(), content.end())});
    }
    return parts.empty() ? Bytes() : project::zipped(parts);
}

} // namespace
} // namespace sinew

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const sinew::Bytes file = sinew::asArchive({data, size});
    sinew::fuzz::exercise([&](sinew::Reading& reading) { return sinew::project::read(file, reading); });
    return 0;
}
