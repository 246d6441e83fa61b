#pragma once

#include "core/io/files.h"
#include "core/ops/operation.h"

/// Shapes and their animation from other meshes and files.
namespace sinew::ops {

struct ShapeFromMesh {
    NodeRef from;
    std::string file;
    std::vector<NodeRef> meshes;
    std::string name;
    ImportOptions options;
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct TransferShapes {
    std::vector<NodeRef> from;
    std::string file;
    std::vector<NodeRef> to;
    std::vector<std::string> shapes;
    std::optional<double> within;
    ImportOptions options;
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct ImportShapeCurves {
    std::string file;
    ClipRef into; ///< None makes a new clip.
    std::optional<double> framesPerSecond;
    std::string encoding;
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

/// Gives `clip` the animation that `source`, a clip of `take`, has for shapes of the same names as the character's.
void carryShapeAnimation(const Document& take, const Clip& source, const Document& document, CharacterId character,
                         Clip& clip, const OperationContext& context);

} // namespace sinew::ops
