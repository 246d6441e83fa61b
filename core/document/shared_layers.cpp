#include "core/document/shared_layers.h"

#include "core/anim/retiming.h"

namespace sinew {
namespace {

struct Sharer {
    std::size_t clip;
    std::size_t layer;
    bool changed = false;
    bool clipChanged = false;
};

std::map<ClipId, std::vector<Sharer>> sharersOf(const Document& before, const Document& after) {
    std::map<ClipId, std::vector<Sharer>> groups;
    for (std::size_t clip = 0; clip < after.clips.size(); ++clip) {
        const Clip& now = *after.clips[clip];
        for (std::size_t place = 0; place < now.layers.size(); ++place) {
            const ClipLayer& layer = now.layers[place];
            if (!layer.sharedAs)
                continue;
            Sharer& sharer = groups[layer.sharedAs].emplace_back(Sharer{clip, place});
            const Clip* old = before.findClip(now.id);
            if (old == nullptr || old == &now)
                continue;
            for (const ClipLayer& was : old->layers)
                if (was.keys->id == layer.keys->id)
                    sharer.changed = was.keys->tracks != layer.keys->tracks || was.keys->name != layer.keys->name ||
                                     was.mode != layer.mode || was.mask != layer.mask;
            sharer.clipChanged = old->tracks != now.tracks || old->range() != now.range();
        }
    }
    return groups;
}

} // namespace

ClipLayer sharedCopy(const ClipLayer& layer, const Clip& from, ClipLayer old, const Clip& to) {
    const bool stretches = std::min(from.range().length(), to.range().length()) > keyTimeTolerance;
    const double factor = stretches ? to.range().length() / from.range().length() : 1;
    Clip& keys = old.keys.edit();
    keys.name = layer.keys->name;
    keys.tracks = layer.keys->tracks;
    if (from.range() != to.range())
        for (auto& [node, track] : keys.tracks)
            track = retimed(*track, {factor, to.start - factor * from.start});
    old.mode = layer.mode;
    old.mask = layer.mask;
    old.sharedAs = layer.sharedAs;
    return old;
}

void keepLayersShared(const Document& before, Document& after, Report& report) {
    for (const auto& [name, sharers] : sharersOf(before, after)) {
        const auto layerOf = [&](const Sharer& each) -> ClipLayer& {
            return after.clips[each.clip].edit().layers[each.layer];
        };
        const auto edited = std::ranges::find_if(sharers, &Sharer::changed);
        if (sharers.size() == 1)
            layerOf(sharers.front()).sharedAs = {};
        // What reaches all, such as turning a joint's axes, leaves them alike.
        if (edited == sharers.end() || std::ranges::all_of(sharers, &Sharer::changed))
            continue;
        const Clip source = *after.clips[edited->clip];
        for (const Sharer& each : sharers) {
            const Clip& owner = *after.clips[each.clip];
            if (!edited->clipChanged && &each != &*edited) {
                ClipLayer copy = sharedCopy(source.layers[edited->layer], source, owner.layers[each.layer], owner);
                layerOf(each) = std::move(copy);
            } else if (edited->clipChanged && each.changed) {
                report.note(Message::tr("The layer “%1” changed with “%2”, so other clips no longer share it.")
                                .arg(owner.layers[each.layer].keys->name, owner.name));
                layerOf(each).sharedAs = {};
            }
        }
    }
}

} // namespace sinew
