#pragma once

#include "core/document/export_choices.h"
#include "core/ops/operation.h"

namespace sinew::ops {

/// The spellings and labels of the two enums, shared with the command line.
std::vector<Choice::Option> presetOptions();
std::vector<Choice::Option> rootMotionOptions();

/// What is left out stays as it is.
struct SetExport {
    std::optional<ExportPreset> preset;
    std::optional<double> tolerance;           ///< 0 goes by the model's size.
    std::optional<double> bakeFramesPerSecond; ///< 0 fits the curves.
    std::optional<RootMotion> rootMotion;
    std::optional<bool> humanoidNames;
    std::optional<bool> filePerClip;
    std::vector<ClipRef> include;
    std::vector<ClipRef> exclude;
    std::string destination;
    std::vector<CharacterRef> characters;
    bool allCharacters = false;
    std::optional<bool> mannequinAxes;
    std::optional<bool> humanoidRig;
    std::optional<bool> importSettings;
    std::optional<bool> meshesInClipFiles;
    std::vector<NodeRef> includeMeshes;
    std::vector<NodeRef> excludeMeshes;
    std::string set;  ///< Empty means the current one. Any other becomes that.
    std::string name; ///< Empty keeps the name.
    std::optional<bool> compress;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

/// It has the current set's choices and no file, and becomes the current one.
struct AddExportSet {
    std::string name = "Set";

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct DeleteExportSet {
    std::string set; ///< Empty means the current one.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

/// A clip's choice for one part of its root motion: a RootMotion, or none.
enum class ClipChoice { Keep, Root, Remove, AsExport };

ClipChoice clipChoiceOf(std::optional<RootMotion> choice);

/// What is left out stays as it is.
struct SetRootMotion {
    ClipRef clip;
    std::optional<ClipChoice> travel;
    std::optional<ClipChoice> height;
    std::optional<ClipChoice> heading;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct SetAdditive {
    ClipRef clip;
    bool additive = true;
    ClipRef base;               ///< None is the clip itself.
    std::optional<double> time; ///< None is the base's first frame.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

/// The place of the set that has this name, or of the current one for none. Throws Error where there is no such set.
int findExportSet(const Document& document, const std::string& name);

} // namespace sinew::ops
