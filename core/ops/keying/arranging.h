#pragma once

#include "core/anim/key_choice.h"
#include "core/ops/operation.h"

/// Scaling, snapping and copying keys. A key that lands on another replaces it.
namespace sinew::ops {

struct ScaleKeys {
    ClipRef clip;
    std::vector<KeyRef> keys;
    double pivot = 0;
    double factor = 1;      ///< In time. A negative one reverses them.
    double valueFactor = 1; ///< About the middle of each curve's chosen keys.
    bool snap = false;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct SnapKeys {
    ClipRef clip;
    std::vector<KeyRef> keys;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct DuplicateKeys {
    ClipRef clip;
    std::vector<KeyRef> keys;
    double later = 0;
    bool mirrored = false;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

/// What `PasteKeys` takes. It names nodes, so it can go to another clip or project.
std::string copiedKeys(const Document& document, ClipId clip, std::span<const KeyRef> keys);

struct PasteKeys {
    ClipRef clip;
    std::string text;
    double time = 0; ///< Of the first key.
    bool mirrored = false;
    std::vector<NodeRef> onto; ///< Each gets the keys, which are one node's. None: the nodes that they came from.
    CharacterRef character;    ///< Whose nodes of the same names take keys that are another's.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
    /// The keys that it would make.
    KeyChoice pasted(const Document& document) const;
};

} // namespace sinew::ops
