#include "app/files/import_dialog.h"

#include "app/session/message_log.h"
#include "app/widgets/controls.h"
#include "app/widgets/number_field.h"
#include "app/widgets/question_layout.h"
#include "app/widgets/theme.h"
#include "core/evaluate/surface_samples.h"
#include "core/io/axes.h"
#include "core/io/space_guess.h"

#include <QPainter>

namespace sinew {
namespace {

constexpr std::array usualUnits{1.0, 0.01, 0.001, 0.0254, 0.3048};
constexpr double personHeight = 1.8;

} // namespace

ImportDialog::ImportDialog(const QString& fileName, const Document& asWritten, QWidget* window)
    : QDialog(window), picture_(new QLabel), result_(headingLabel({})) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Size and Axes"));
    const Frame rest = Evaluator().evaluate(asWritten);
    points_ = samplePoints(asWritten, rest);
    bounds_ = worldBounds(asWritten, rest);
    options_ = guessSpace(bounds_, asWritten.meshes->empty());

    picture_->setFixedSize(260, 240);
    result_->setObjectName("result");
    result_->setWordWrap(true);
    confirm_ = layOutQuestion(
        *this,
        tr("%1 does not say how large it is or which way is up. This is a guess: check that it stands upright and faces you.")
            .arg(fileName),
        row({picture_, column({makeChoices(), result_, nullptr}, 14)}, 14));
    setFixedWidth(560);
    refresh();
}

QWidget* ImportDialog::makeChoices() {
    unit_ = new NumberField(tr("The size of one of the file's units, in metres"), {6, 0.0005, 1e-6, 1e6, tr(" m")});
    for (const auto signal : {&NumberField::dragged, &NumberField::committed})
        connect(unit_, signal, this, [this](double metres) {
            options_.unit = metres;
            refresh();
        });
    height_ = new NumberField(tr("How tall it is, in metres. The unit follows."), {3, 0.005, 1e-3, 1e6, tr(" m")});
    height_->setObjectName("height");
    for (const auto signal : {&NumberField::dragged, &NumberField::committed})
        connect(height_, signal, this, [this](double metres) {
            options_.unit = std::clamp(metres / heightInUnits(), 1e-6, 1e6);
            refresh();
        });
    unitChoice_ = comboBox(tr("The unit that the file was made in"),
                           {tr("Metres"), tr("Centimetres"), tr("Millimetres"), tr("Inches"), tr("Feet"), tr("Other")},
                           0, [this](int index) {
                               if (index < std::ssize(usualUnits))
                                   options_.unit = usualUnits[index];
                               refresh();
                           });
    unitChoice_->setObjectName("unit");
    const QStringList directions{"+X", "−X", "+Y", "−Y", "+Z", "−Z"};
    QComboBox* up = comboBox(tr("The file's axis that points up"), directions,
                             static_cast<int>(options_.up.value_or(Direction::PlusY)), [this](int index) {
                                 options_.up = static_cast<Direction>(index);
                                 refresh();
                             });
    up->setObjectName("up");
    QComboBox* facing = comboBox(tr("The file's axis that the character looks along"),
                                 QStringList{tr("As usual")} + directions, 0, [this](int index) {
                                     options_.facing =
                                         index > 0 ? std::optional(static_cast<Direction>(index - 1)) : std::nullopt;
                                     refresh();
                                 });
    facing->setObjectName("facing");
    auto* choices = new QWidget;
    QFormLayout* form = formLayout(choices);
    form->addRow(tr("Unit"), unitChoice_);
    form->addRow(tr("One unit"), unit_);
    form->addRow(tr("Height"), height_);
    form->addRow(tr("Up"), up);
    form->addRow(tr("Facing"), facing);
    form->addRow(tr("Axes"),
                 enumBox(tr("Left-handed files are mirrored as they come in."), {tr("Right-handed"), tr("Left-handed")},
                         options_.handedness, [this] { refresh(); }));
    return choices;
}

double ImportDialog::heightInUnits() const {
    return bounds_.isEmpty() ? 0 : bounds_.sizes()[static_cast<int>(options_.up.value_or(Direction::PlusY)) / 2];
}

void ImportDialog::refresh() {
    const double unit = options_.unit.value_or(1);
    unit_->setValue(unit);
    height_->setValue(unit * heightInUnits());
    height_->setEnabled(heightInUnits() > 0);
    unitChoice_->setCurrentIndex(static_cast<int>(std::ranges::find(usualUnits, unit) - usualUnits.begin()));
    Mat3 toWorld;
    const auto failure = failureOf([&] { toWorld = unit * axisChange(options_); });
    confirm_->setEnabled(!failure);
    if (failure) {
        result_->setText(*failure);
        return;
    }
    Box bounds(Vec3::Zero());
    if (!bounds_.isEmpty())
        bounds = Box(toWorld * bounds_.min()).extend(toWorld * bounds_.max());
    const auto metres = [&](int axis) { return locale().toString(bounds.sizes()[axis], 'g', 3); };
    result_->setText(tr("Height: %1 m\nWidth: %2 m · Depth: %3 m").arg(metres(1), metres(0), metres(2)));
    picture_->setPixmap(picture(toWorld, bounds));
}

QPixmap ImportDialog::picture(const Mat3& toWorld, const Box& bounds) const {
    QPixmap pixmap(picture_->size() * devicePixelRatioF());
    pixmap.setDevicePixelRatio(devicePixelRatioF());
    pixmap.fill(theme::field);
    QPainter painter(&pixmap);
    const double floor = picture_->height() - 16;
    const double scale = 200 / std::max({bounds.sizes().x(), bounds.sizes().y(), personHeight});
    // Far points first and darker, so that a face can be told from the back of a head.
    std::vector<Vec3> seen;
    seen.reserve(points_.size());
    for (const Vec3& point : points_)
        seen.emplace_back(toWorld * point - Vec3(bounds.center().x(), bounds.min().y(), bounds.min().z()));
    std::ranges::sort(seen, {}, [](const Vec3& point) { return point.z(); });
    for (const Vec3& point : seen) {
        const int grey = bounds.sizes().z() > 0
                             ? std::clamp(static_cast<int>(70 + 170 * point.z() / bounds.sizes().z()), 0, 255)
                             : 200;
        painter.fillRect(QRectF(146 + scale * point.x() - 1, floor - scale * point.y() - 1, 2, 2),
                         QColor(grey, grey, grey));
    }
    painter.setPen(theme::dimText);
    painter.drawLine(QPointF(8, floor), QPointF(picture_->width() - 8, floor));
    painter.setPen(QPen(theme::accent, 2));
    painter.drawLine(QPointF(22, floor), QPointF(22, floor - scale * personHeight));
    painter.drawText(QPointF(8, floor - scale * personHeight - 6), tr("%L1 m").arg(personHeight));
    return pixmap;
}

} // namespace sinew
