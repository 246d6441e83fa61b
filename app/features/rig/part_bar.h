#pragma once

#include "core/autorig/part.h"

#include <QFrame>

class QComboBox;

namespace sinew {

class NumberField;

/// The controls in a corner of the viewport with which a part is added, and the selected one is changed.
class PartBar : public QFrame {
    Q_OBJECT

public:
    struct Selection {
        autorig::PartType type = autorig::PartType::Spine;
        int joints = 1;
        std::optional<autorig::Stance> stance; ///< None where it is not known.
        int fingers = 0;
        int twist = 0;
    };

    /// What the user has set. All else is to stay.
    struct Change {
        std::optional<autorig::PartType> type;
        int joints = 0;
        std::optional<autorig::Stance> stance;
        std::optional<int> fingers;
        std::optional<int> twist;
    };

    /// It lasts as long as the tool's options do.
    PartBar(QWidget& viewport, const QWidget& options);

    /// `adding` is the type that the next click adds. With no parts to work on, it is hidden.
    void display(const std::optional<Selection>& selection, std::optional<autorig::PartType> adding, bool hasParts);

signals:
    void addingChosen(std::optional<sinew::autorig::PartType> type);
    void changeWanted(const sinew::PartBar::Change& change);
    void removalWanted();

private:
    struct Count {
        NumberField* field = nullptr;
        QWidget* holder = nullptr;
    };
    Count makeCount(const char* name, const QString& label, const QString& tip, int most,
                    const std::function<Change(int)>& change);

    QComboBox* adding_;
    QComboBox* type_;
    QComboBox* stance_;
    Count joints_;
    Count fingers_;
    Count twist_;
    QWidget* remove_;
};

} // namespace sinew
