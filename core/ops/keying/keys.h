#pragma once

#include "core/ops/operation.h"

/// Values and slopes are as people see them: degrees for turns. Changing one axis of a turn that is held in
/// quaternions converts it to Euler curves first, and says how much that changed it.
namespace sinew::ops {

struct SetKey {
    ClipRef clip;
    NodeRef node;
    TrackChannel channel;
    double time = 0;
    double value = 0;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct MoveKeys {
    ClipRef clip;
    std::vector<KeyRef> keys;
    double later = 0;
    double higher = 0;
    bool normalised = false; ///< `higher` counts in each curve's `normalUnit`.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct DeleteKeys {
    ClipRef clip;
    std::vector<KeyRef> keys;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

/// The tangent modes, followed by the two ways to leave a key that need no tangent.
enum class KeyShape { Auto, CatmullRom, Flat, Aligned, Broken, Linear, Step };

KeyShape shapeOf(const Key& key);

struct SetTangents {
    ClipRef clip;
    std::vector<KeyRef> keys;
    KeyShape shape = KeyShape::Auto;
    std::optional<double> inSlope; ///< For aligned and broken keys.
    std::optional<double> outSlope;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
