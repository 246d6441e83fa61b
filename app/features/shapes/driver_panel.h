#pragma once

#include "app/features/shapes/driver_plot.h"
#include "app/features/shapes/shape_choice.h"

class QCheckBox;
class QLabel;
class QListWidget;

namespace sinew {

class NumberField;
class VectorField;

/// The character's drivers, and the curve and axes of the chosen one.
class DriverPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(sinew::DriverPanel)

public:
    DriverPanel(Session& session, ShapeChoice& choice, QAction* add);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeSettings();
    /// Its place among all the Document's drivers; -1 for none.
    int chosen() const;
    /// What gives the chosen driver the plot's curve.
    Operation curveEdit() const;
    void takePlotEdit(DriverPlot::Edit edit);
    void refresh();
    void refreshList();
    void chooseDriverOf(const std::string& shape);

    Session* session_;
    QListWidget* list_;
    QLabel* emptyHint_;
    QAction* mirror_;
    QAction* remove_;
    DriverPlot* plot_;
    NumberField* input_;
    NumberField* output_;
    VectorField* axis_;
    VectorField* direction_;
    QCheckBox* muted_;
    QCheckBox* extends_;
    QWidget* axisRow_;
    QWidget* directionRow_;
    QWidget* settings_;
    std::vector<std::pair<int, QString>> listed_;
};

} // namespace sinew
