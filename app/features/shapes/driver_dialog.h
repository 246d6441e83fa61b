#pragma once

#include "app/session/session.h"
#include "core/ops/shapes/drivers.h"

#include <QCoreApplication>
#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;

namespace sinew {

/// Asks what a new driver reads and what it drives, starting from the selection. Deletes itself.
class DriverDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(sinew::DriverDialog)

public:
    /// `shape` is offered as what it drives.
    DriverDialog(Session& session, const std::string& shape, QWidget* window);

    void done(int result) override;

private:
    QComboBox* addChoice(const char* name, const QString& label, const QStringList& items);
    QComboBox* addNodeChoice(const char* name, const QString& label);
    ops::AddDriver operation() const;
    void showResult();

    Session* session_;

    std::vector<std::string> shapes_;
    QFormLayout* form_ = nullptr;
    QComboBox* reads_ = nullptr;
    QComboBox* source_ = nullptr;
    QComboBox* firstShape_ = nullptr;
    QComboBox* secondShape_ = nullptr;
    QComboBox* drives_ = nullptr;
    QComboBox* shape_ = nullptr;
    QComboBox* joint_ = nullptr;
    QComboBox* axis_ = nullptr;
    QLabel* problem_ = nullptr;
    QPushButton* confirm_ = nullptr;
};

} // namespace sinew
