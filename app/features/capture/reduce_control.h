#pragma once

#include "app/actions/action_registry.h"
#include "core/ops/capture/clean_up.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSlider;

namespace sinew {

class NumberField;

/// A tolerance, as a slider and a number. Changing it previews the reduced clip, with its keys and its measured error.
class ReduceControl : public QWidget {
    Q_OBJECT

public:
    ReduceControl(Session& session, ActionRegistry& actions);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    struct Trial {
        ops::ReduceKeys operation;
        Document result;
        ops::ReduceKeys::Figures figures;
    };

    ops::ReduceKeys reduction() const;
    void setMillimetres(double millimetres);
    /// Starts on the tolerance that is wanted, unless a job is running; it is asked again when that ends.
    void tryWanted();
    void showTrial(std::shared_ptr<Trial> trial);
    void apply();
    void forget();

    Session* session_;
    QSlider* slider_;
    NumberField* field_;
    QLabel* figures_;
    QPushButton* cancel_;
    double millimetres_ = 5;
    bool isWanted_ = false;
    bool appliesNext_ = false; ///< Reduce Keys was pressed while a preview was being fitted.
    ClipId previewed_;         ///< None unless a preview is shown or on its way.
    std::shared_ptr<Trial> shown_;
};

} // namespace sinew
