#pragma once

#include "core/ops/operation.h"

namespace sinew::ops {

struct SnapshotWeights {
    std::string name; ///< None means the next free one.
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

/// Like the other edits of weights, it keeps to the selected vertices and the locks.
struct RestoreWeights {
    std::string snapshot;
    double amount = 1;
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct CompareWeights {
    std::string snapshot;
    std::string with;    ///< Another snapshot. None means the present weights.
    double above = 0.05; ///< The share of a vertex's weight that must be on other joints.
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct RenameSnapshot {
    std::string snapshot;
    std::string name;
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct DeleteSnapshot {
    std::string snapshot;
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
