#include "core/ops/recording.h"

#include "core/base/overloaded.h"
#include "core/ops/each_clip.h"
#include "core/ops/together.h"

namespace sinew {
namespace {

/// Replaces ids by names that lead back to the same things.
class Namer {
public:
    explicit Namer(const Document& document) {
        for (const Node& node : *document.nodes)
            nodes_.add(node.id, document.characters.size() > 1 ? qualifiedName(document, node.id) : node.name);
        for (const Character& character : document.characters)
            characters_.add(character.id, character.name);
        for (const Shared<Clip>& clip : document.clips) {
            clips_.add(clip->id, clip->name);
            for (const ClipLayer& layer : clip->layers)
                clips_.add(layer.keys->id, clip->name + "/" + layer.keys->name);
        }
    }

    void name(NodeRef& node) const { nodes_.name(node); }
    void name(ClipRef& clip) const { clips_.name(clip); }
    void name(CharacterRef& character) const { characters_.name(character); }
    void name(KeyRef& key) const { nodes_.name(key.node); }

private:
    template <class IdType>
    struct Names {
        std::map<IdType, std::string> byId;
        std::map<std::string, int> uses;

        void add(IdType id, const std::string& text) { ++uses[byId[id] = text]; }
        void name(Reference<IdType>& reference) const {
            const auto found = byId.find(reference.id);
            if (found != byId.end() && !found->second.empty() && uses.at(found->second) == 1)
                reference = found->second;
        }
    };

    Names<NodeId> nodes_;
    Names<ClipId> clips_;
    Names<CharacterId> characters_;
};

template <class T>
concept Nameable = requires(const Namer& namer, T& reference) { namer.name(reference); };

Operation withNames(Operation operation, const Document& document) {
    const Namer namer(document);
    const Overloaded name{[&](Nameable auto* reference) { namer.name(*reference); },
                          [&]<Nameable T>(std::vector<T>* references) {
                              for (T& reference : *references)
                                  namer.name(reference);
                          },
                          [](const auto& /*other*/) {}};
    for (const Field& field : operation.fields())
        std::visit(name, field.member);
    return operation;
}

} // namespace

std::vector<Operation> asRecipeSteps(const Operation& operation, const Document& before) {
    if (const auto* replay = operation.as<ops::Replay>())
        return replay->recipe.steps;
    if (const auto* each = operation.as<ops::ForEachClip>()) {
        ops::Together all;
        for (const ClipId clip : each->clips)
            all.steps.push_back(each->stepFor(clip));
        return asRecipeSteps(all, before);
    }
    const auto* together = operation.as<ops::Together>();
    if (!together)
        return {withNames(operation, before)};
    std::vector<Operation> steps;
    for (const Operation& part : together->steps)
        std::ranges::move(asRecipeSteps(part, before), std::back_inserter(steps));
    return steps;
}

} // namespace sinew
