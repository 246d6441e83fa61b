#include "core/samples/samples.h"

#include "core/base/resource_text.h"
#include "core/edit/rest_edit.h"
#include "core/ops/recipe.h"
#include "core/samples/fox.h"
#include "core/samples/props.h"

namespace sinew {
namespace {

Document sceneOf(std::vector<samples::PlacedMesh> meshes, Report& report) {
    RestEdit edit{Document()};
    std::map<NodeId, MeshInstance> instances;
    for (auto& [mesh, world] : meshes) {
        MeshInstance& instance = instances[edit.add({.name = mesh.name}, world)];
        instance.morphAmounts.resize(mesh.morphTargets.size());
        instance.mesh = std::move(mesh);
    }
    Document document = edit.finish(report);
    document.meshes = std::move(instances);
    return document;
}

std::vector<std::string_view> recipesOf(Sample sample) {
    switch (sample) {
    case Sample::RiggedCharacter: return {"fox-rig", "fox-idle", "fox-walk", "fox-wave"};
    case Sample::Props: return {"props"};
    case Sample::BareCharacter: break;
    }
    return {};
}

} // namespace

std::vector<SampleInfo> allSamples() {
    return {{Sample::BareCharacter, "bare", Message::tr("Fox, ready to rig"),
             Message::tr("A character with no skeleton, for you to rig, bind, animate and export.")},
            {Sample::RiggedCharacter, "rigged", Message::tr("Fox, animated"),
             Message::tr("The same character with IK feet, a spring tail and three clips.")},
            {Sample::Props, "props", Message::tr("Arm and ball"),
             Message::tr("A two-link arm on a table picks up a ball and bounces it into a tray.")}};
}

Sample sampleNamed(std::string_view name) {
    std::string names;
    for (const SampleInfo& info : allSamples()) {
        if (info.name == name)
            return info.sample;
        names.append(names.empty() ? "" : ", ").append(info.name);
    }
    throw Error(Message::tr("There is no sample “%1”. The samples are: %2.").arg(name, names));
}

Document makeSample(Sample sample, Report& report, const Progress& progress) {
    progress.reach(0);
    Document document = sceneOf(sample == Sample::Props ? samples::propMeshes() : samples::foxMeshes(), report);
    for (const std::string_view name : recipesOf(sample))
        document = runRecipe(parseRecipe(resourceText("samples/" + std::string(name) + ".json")), std::move(document),
                             report, progress);
    progress.reach(1);
    return document;
}

} // namespace sinew
