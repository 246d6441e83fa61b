#include "core/io/names.h"

#include "core/base/utf8.h"
#include "core/io/text.h"

#include <algorithm>
#include <array>
#include <set>

namespace sinew {
namespace {

class NameSource {
public:
    void reserve(const std::string& name) { taken_.insert(name); }

    /// `stem` itself where it is free.
    std::string plain(const std::string& stem) { return taken_.insert(stem).second ? stem : numbered(stem, 2); }

    std::string numbered(const std::string& stem, int first = 1) {
        int& number = next_.try_emplace(stem, first).first->second;
        for (;;)
            if (std::string name = stem + "_" + std::to_string(number++); taken_.insert(name).second)
                return name;
    }

private:
    std::set<std::string> taken_;
    std::map<std::string, int> next_;
};

void nameNodes(Document& document) {
    NameSource names;
    for (const Node& node : *document.nodes)
        names.reserve(node.name);
    for (Node& node : document.nodes.edit()) {
        if (!node.name.empty())
            continue;
        if (const MeshInstance* instance = document.findMesh(node.id))
            node.name = instance->mesh->name.empty() ? names.numbered("mesh") : names.plain(instance->mesh->name);
        else
            node.name = names.numbered(node.kind == NodeKind::Joint ? "joint" : "node");
    }
}

void nameClips(Document& document, Report& report) {
    NameSource names;
    for (const Shared<Clip>& clip : document.clips)
        names.reserve(clip->name);
    std::set<std::string> seen;
    for (Shared<Clip>& clip : document.clips) {
        if (const std::string name = clip->name; name.empty()) {
            clip.edit().name = names.numbered("clip");
        } else if (!seen.insert(name).second) {
            clip.edit().name = names.plain(name);
            report.warn(Message::tr("Two clips are named “%1”. The later one is now “%2”.").arg(name, clip->name));
        }
    }
}

} // namespace

void completeNames(Document& document, Report& report) {
    nameNodes(document);
    nameClips(document, report);
}

std::vector<std::string> allNames(const Document& document) {
    std::vector<std::string> names;
    std::ranges::transform(*document.nodes, std::back_inserter(names), &Node::name);
    std::ranges::transform(document.clips, std::back_inserter(names),
                           [](const Shared<Clip>& clip) { return clip->name; });
    for (const auto& [node, instance] : *document.meshes) {
        names.push_back(instance.mesh->name);
        std::ranges::transform(instance.mesh->morphTargets, std::back_inserter(names), &MorphTarget::name);
        for (const MeshPart& part : instance.mesh->parts) {
            if (!part.material)
                continue;
            names.push_back((*part.material)->name);
            for (const Texture& texture : (*part.material)->textures)
                names.push_back(texture.image->name);
        }
    }
    return names;
}

bool DistinctNames::has(const std::string& name) const {
    return lastNumbers_.contains(lowerCase(name));
}

bool DistinctNames::claim(const std::string& name) {
    return lastNumbers_.try_emplace(lowerCase(name), 1).second;
}

std::string DistinctNames::take(const std::string& name) {
    std::string free = name;
    while (!claim(free))
        free = name + "_" + std::to_string(++lastNumbers_[lowerCase(name)]);
    return free;
}

std::string asFileName(std::string_view text) {
    constexpr std::size_t mostBytes = 120;

    std::string name = withUnderscores(beginningOf(text, mostBytes), "/\\:*?\"<>|");
    // Windows drops a last dot or space, and takes these names for devices whatever follows their first dot.
    if (name.ends_with('.') || name.ends_with(' '))
        name.back() = '_';
    const std::string stem = lowerCase(name.substr(0, name.find_last_not_of(' ', name.find('.') - 1) + 1));
    const bool isPort = stem.size() > 3 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                        std::ranges::count(std::to_array<std::string_view>(
                                               {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "¹", "²", "³"}),
                                           stem.substr(3)) > 0;
    const bool isDevice =
        std::ranges::count(std::to_array<std::string_view>({"aux", "con", "conin$", "conout$", "nul", "prn"}), stem) >
        0;
    return isPort || isDevice ? name.insert(stem.size(), "_") : name;
}

std::string withUnderscores(std::string_view text, std::string_view forbidden) {
    std::string result(text);
    std::ranges::replace_if(
        result,
        [&](char letter) {
            return static_cast<unsigned char>(letter) < ' ' || forbidden.find(letter) != std::string_view::npos;
        },
        '_');
    return result;
}

} // namespace sinew
