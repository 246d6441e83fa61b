#pragma once

#include "app/session/session.h"
#include "core/ops/capture/takes.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QSlider;
class QTreeWidget;

namespace sinew {

class JointMapView;

/// Shows the first of some takes beside the character, lets the user correct the joint map, and retargets them all.
/// Deletes itself.
class RetargetDialog : public QDialog {
    Q_OBJECT

public:
    /// `take` is the first of `files`, as `readTake` gives it.
    RetargetDialog(Session& session, const QStringList& files, const std::string& encoding, Document take,
                   QWidget* window);

    void accept() override;

private:
    QWidget* makeJointList();
    QWidget* makeOptions();
    QWidget* makeFit();
    QWidget* makeButtons();
    int currentJoint() const;
    /// -1 leaves the current joint undriven.
    void pairWith(int source);
    void askForMapFile(bool saving);
    /// Maps and retargets again, and shows the result or why there is none.
    void refresh();
    void showCurrent();
    void showFrame();

    Session* session_;
    Document take_;
    Shared<Hierarchy> source_;
    Shared<Hierarchy> target_;
    ops::RetargetTakes operation_;
    ops::NamedPairs corrections_;
    JointMap map_;
    std::shared_ptr<const PersonFlesh> flesh_; ///< Measured once.
    std::size_t clip_ = 0;                     ///< The take's clip that is shown.
    SampledMotion sourceMotion_;
    SampledMotion targetMotion_; ///< Has no poses while the map is unusable.

    JointMapView* skeletons_;
    QSlider* frame_;
    QTreeWidget* joints_;
    QComboBox* driver_ = nullptr;
    QLabel* problem_;
    QPushButton* confirm_;
};

} // namespace sinew
