#pragma once

#include "core/io/byte_shares.h"

#include <QWidget>

#include <map>
#include <optional>

namespace sinew {

/// A bar for each kind of content of a file.
class ShareBars : public QWidget {
    Q_OBJECT
public:
    ShareBars();
    void present(const ByteShares& shares);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    ByteShares shares_;
};

/// A file's size over its tolerance, which can be dragged. Tolerances are in metres.
class SizeCurve : public QWidget {
    Q_OBJECT
public:
    SizeCurve();
    void present(std::map<double, double> bytesByTolerance, double tolerance);

signals:
    void dragged(double tolerance);
    void committed(double tolerance);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRectF plot() const;
    double placeOf(double tolerance) const;
    double toleranceAt(const QMouseEvent& event) const;

    std::map<double, double> bytes_;
    double tolerance_ = 0;
    bool held_ = false;
};

} // namespace sinew
