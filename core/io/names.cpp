#include "core/io/names.h"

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

} // namespace sinew
