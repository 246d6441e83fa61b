#pragma once

#include "app/features/animate/keys/key_context.h"

#include <QKeyEvent>

namespace sinew {

/// Moving, duplicating or scaling the selected keys, from the first preview to the undo step.
class KeyDrag {
    Q_DECLARE_TR_FUNCTIONS(sinew::KeyDrag)

public:
    enum class Kind { Move, Duplicate, Scale };

    /// How far the pointer has come.
    struct Shift {
        QPointF pixels;
        double seconds = 0;
        double height = 0; ///< In the units of the curve view; 0 where keys have no height.
        Qt::KeyboardModifiers modifiers;
    };

    /// A scale is about `pivot`, and follows the pointer at `reach` seconds from there.
    KeyDrag(KeyContext& context, Kind kind, bool hasValues, double pivot = 0, double reach = 1);

    void follow(const Shift& shift);
    /// Takes X or Y to hold it to time or value, and a number. Returns whether the key was one of those.
    bool type(const QKeyEvent& event);
    void commit();
    void cancel();
    /// What it does so far.
    QString describe() const;

private:
    void preview();
    Operation operation() const;
    double newTime(double time) const;
    bool changesNothing() const;

    KeyContext* context_;
    Kind kind_;
    bool hasValues_;
    double pivot_;
    double reach_;
    KeySelection keys_;
    std::vector<KeyRef> references_;
    Shift shift_;
    std::optional<Qt::Orientation> held_;
    QString typed_;
    bool snaps_ = false;
    double later_ = 0;
    double higher_ = 0;
    double factor_ = 1;
    double valueFactor_ = 1;
};

} // namespace sinew
