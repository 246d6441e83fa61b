#include "core/export/engines.h"
#include "core/io/names.h"

// three.js r188, which was run. Its loader keeps every key and tangent, and four influences.

namespace sinew {
namespace {

/// As `PropertyBinding.sanitizeNodeName` does, so that clips from other files still find the joints.
std::string threeJsNodeName(const Node& node) {
    std::string name = node.name;
    std::erase_if(name, [](char letter) { return std::string_view("[].:/").find(letter) != std::string::npos; });
    return withUnderscores(name, " ");
}

} // namespace

Engine threeJsEngine() {
    return {.name = Message::verbatim("three.js"),
            .mostInfluences = 4,
            .playsVisibility = false,
            .nodeName = threeJsNodeName,
            .clipName = [](const Clip& clip) { return clip.name; }};
}

} // namespace sinew
