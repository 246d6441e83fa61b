#pragma once

#include "app/actions/action_registry.h"
#include "app/features/export/measuring_page.h"
#include "core/export/level_meshes.h"

class QLabel;
class QPushButton;
class QTreeWidget;

namespace sinew {

class FieldForm;

/// The levels of detail, each with its triangles and its error in motion. The viewport shows the one that is chosen.
class LevelsPage : public MeasuringPage {
    Q_OBJECT
public:
    LevelsPage(Session& session, const ActionRegistry& actions);

protected:
    void catchUp() override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Measured {
        std::vector<LevelMeshes> meshes;
        std::vector<LevelFigures> figures;
    };

    FieldForm* makeForm();
    /// 0 is the full one.
    int chosenLevel() const;
    void list();
    void showChosen();

    QTreeWidget* levels_;
    QLabel* note_;
    QPushButton* deleteLevel_;
    FieldForm* form_;
    Measured measured_; ///< Of the current step, or empty.
};

} // namespace sinew
