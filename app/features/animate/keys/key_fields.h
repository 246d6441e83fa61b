#pragma once

#include "app/features/animate/keys/key_context.h"

#include <QWidget>

class QComboBox;

namespace sinew {

class NumberField;

/// Beside the dope sheet and the curves: the numbers of the first selected key, which set those of all, and what its
/// curve does between and beyond the keys.
class KeyFields : public QWidget {
    Q_OBJECT

public:
    explicit KeyFields(KeyContext& context);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeNumbers();
    QWidget* makeSlopes();
    QWidget* makeExtrapolation();
    void refresh();
    void showKey(const ShownCurve& curve, std::size_t index);
    /// That of the first selected key, or else the active node's first.
    std::optional<ShownCurve> firstCurve() const;

    KeyContext* context_;
    NumberField* frame_ = nullptr;
    NumberField* value_ = nullptr;
    std::array<NumberField*, 2> slopes_{};
    std::array<QComboBox*, 2> beyond_{};
    QComboBox* shape_;
    QComboBox* ease_;
    QComboBox* form_;
};

} // namespace sinew
