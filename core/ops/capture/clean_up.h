#pragma once

#include "core/ops/operation.h"

namespace sinew::ops {

struct ResampleClip {
    ClipRef clip;
    double framesPerSecond = 30;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct SmoothClip {
    ClipRef clip;
    double seconds = 0.02;
    std::vector<NodeRef> nodes; ///< Empty means all.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct MendGlitches {
    ClipRef clip;
    double sensitivity = 1;
    CharacterRef character; ///< None means the first that the clip moves.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct DropCalibration {
    ClipRef clip;
    CharacterRef character; ///< None means the first that the clip moves.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct ReduceKeys {
    std::vector<ClipRef> clips; ///< Empty means all.
    double tolerance = 0.005;
    bool asQuaternions = false;

    /// Summed over the clips, and the worst of their errors.
    struct Figures {
        std::size_t keysBefore = 0; ///< A quaternion key counts as three, as its Euler curves would have.
        std::size_t keys = 0;
        double error = 0;
    };

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
    Figures reduce(Document& document, const Progress& progress) const;
    /// The part of the tolerance that is left for an export to turn the curves into a file's own.
    double roomForExport(const Document& document) const;
};

} // namespace sinew::ops
