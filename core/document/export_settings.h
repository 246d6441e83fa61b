#pragma once

#include "core/document/export_choices.h"
#include "core/document/part_rules.h"

namespace sinew {

/// What goes to one file, and how, so that the next export repeats the last.
struct ExportSet {
    ExportPreset preset = ExportPreset::Gltf;
    std::optional<double> tolerance;           ///< In metres, above 0. None goes by the model's size.
    std::optional<double> bakeFramesPerSecond; ///< Above 0. None fits the curves, or finds the engine's rate.
    std::vector<ClipId> leftOut;               ///< So that a new clip is exported unless it is unticked.
    bool filePerClip = false;
    RootMotion rootMotion = RootMotion::Keep; ///< For the clips that have no choice of their own.
    bool humanoidNames = false;
    std::string file; ///< Of the last export, if any. A relative path starts at the project's folder.
    std::vector<CharacterId> characters; ///< Empty means all.
    std::string name = "Main";           ///< Not empty, and no other set's.
    std::vector<NodeId> leftOutMeshes;
    bool meshesInClipFiles = true;
    bool mannequinAxes = false;
    bool humanoidRig = false;
    bool importSettings = true;
    bool meshesChosen = false; ///< Until they are, or it has a file, the set is new and leaves out hidden meshes too.
    bool compress = false;

    bool operator==(const ExportSet&) const = default;
};

/// The pose that a clip is exported as a difference from.
struct AdditiveBase {
    ClipId clip;
    double time = 0;

    bool operator==(const AdditiveBase&) const = default;
};

struct ExportSettings {
    std::vector<ExportSet> sets = std::vector<ExportSet>(1); ///< Never empty.
    int current = 0;                                         ///< The one that the editor shows and scripts change.
    std::map<ClipId, AdditiveBase> additive;                 ///< In every set.
    std::size_t compressedSourceBytes = 0;                   ///< Of the file that was opened, if that was compressed.

    const ExportSet& shown() const { return sets.at(current); }
    bool operator==(const ExportSettings&) const = default;
};

extern const PartRules<ExportSettings> exportRules;

} // namespace sinew
