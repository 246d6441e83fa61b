#pragma once

#include "core/ops/operation.h"

/// Changes to all that a clip holds, its layers, events and contacts included, and to its events alone.
namespace sinew::ops {

struct DuplicateClip {
    ClipRef clip;
    std::string name; ///< Empty numbers the original's.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct TrimClip {
    ClipRef clip;
    std::optional<double> start; ///< Default: the clip's own, as for `end`.
    std::optional<double> end;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct ReverseClip {
    ClipRef clip;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct MirrorClip {
    ClipRef clip;
    CharacterRef character; ///< None means each.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct RetimeClip {
    ClipRef clip;
    std::optional<double> frames; ///< The new length.
    std::optional<double> speed;  ///< Instead of `frames`.
    std::optional<double> firstFrame;
    bool snap = false;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct InsertTime {
    ClipRef clip;
    double time = 0;
    double frames = 1; ///< Below 0 removes them.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct AddEvent {
    ClipRef clip;
    std::string name = "Event";
    double time = 0;
    double length = 0;
    std::string value;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct SetEvent {
    ClipRef clip;
    int event = 0;    ///< Counted from 0 in order of time.
    std::string name; ///< Empty keeps the name.
    std::optional<double> time;
    std::optional<double> length;
    std::string value; ///< Empty keeps the value.
    bool clearValue = false;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct DeleteEvent {
    ClipRef clip;
    int event = 0;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
