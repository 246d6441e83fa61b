#pragma once

#include "core/ops/operation.h"

/// A shape is named, and stands for the morph targets of that name on all the character's meshes.
namespace sinew::ops {

inline Field shapeField(std::string& shape) {
    return {"shape", Message::tr("Shape"), &shape};
}

/// The meshes given or, for none, the character's visible ones. Throws Error unless there are some, all of one
/// character.
std::vector<NodeId> meshesToShape(const Document& document, std::span<const NodeRef> meshes,
                                  const CharacterRef& character);

struct NewShape {
    std::string name = "Shape";
    std::vector<NodeRef> meshes;
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct SetShapes {
    std::vector<std::string> shapes;
    std::vector<double> amounts; ///< One for each shape, or one for all.
    ClipRef clip;                ///< None sets the amounts at rest.
    double time = 0;
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct RenameShape {
    std::string shape;
    std::string name;
    std::vector<NodeRef> meshes;
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct GroupShapes {
    std::vector<std::string> shapes;
    std::string group;
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct DuplicateShape {
    std::string shape;
    std::string name;
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct MirrorShape {
    std::string shape;
    std::string name;
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct SplitShape {
    std::string shape;
    std::optional<double> blend;
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct DeleteShapes {
    std::vector<std::string> shapes;
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
