#include "app/features/shapes/face_board.h"

#include "app/session/text.h"
#include "app/widgets/theme.h"
#include "core/edit/shape_edit.h"
#include "core/shapes/face_names.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

namespace sinew {
namespace {

// The drawing is this wide, with 0 at its middle and its top. The character's left is on the right.
constexpr double boardWidth = 260;
constexpr double faceHeight = 262;
constexpr double handleTravel = 15;
constexpr double handleRadius = 4.5;
constexpr int visemesInRow = 4;
constexpr double visemeRowHeight = 20;

struct HandlePlan {
    double x; ///< Above 0 for one of a pair, whose shapes' names end in their side.
    double y;
    /// Up, down, outwards or to the left, and inwards or to the right.
    std::array<std::string_view, 4> shapes;
};

constexpr std::array<HandlePlan, 19> handlePlans{{
    {0, 44, {"browInnerUp"}},
    {58, 38, {"browOuterUp", "browDown"}},
    {44, 84, {"eyeLookUp", "eyeLookDown", "eyeLookOut", "eyeLookIn"}},
    {82, 80, {"eyeWide", "eyeBlink"}},
    {0, 72, {"", "eyeBlink"}},
    {98, 100, {"eyeSquint"}},
    {66, 132, {"cheekSquint"}},
    {20, 126, {"noseSneer"}},
    {0, 126, {"cheekPuff"}},
    {58, 182, {"mouthSmile", "mouthFrown", "mouthStretch", "mouthDimple"}},
    {26, 168, {"mouthUpperUp"}},
    {26, 196, {"", "mouthLowerDown"}},
    {88, 172, {"mouthPress"}},
    {0, 152, {"mouthShrugUpper", "mouthRollUpper"}},
    {0, 190, {"mouthPucker", "mouthFunnel", "mouthLeft", "mouthRight"}},
    {0, 238, {"jawForward", "jawOpen", "jawLeft", "jawRight"}},
    {-100, 236, {"mouthShrugLower", "mouthRollLower"}},
    {-116, 200, {"mouthClose"}},
    {-116, 236, {"", "tongueOut"}},
}};

/// The arrows, Page Up and Page Down.
bool isBoardKey(int key) {
    return key >= Qt::Key_Left && key <= Qt::Key_PageDown;
}

void paintFaceOutline(QPainter& painter) {
    QPainterPath half({0, 6});
    half.cubicTo(70, 6, 108, 40, 108, 104);
    half.cubicTo(108, 190, 62, 258, 0, 258);
    half.moveTo(20, 84);
    half.quadTo(44, 58, 68, 84);
    half.quadTo(44, 106, 20, 84);
    half.moveTo(16, 50);
    half.quadTo(46, 30, 80, 46);
    half.moveTo(9, 98);
    half.quadTo(20, 134, 0, 134);
    half.moveTo(0, 170);
    half.quadTo(24, 160, 58, 182);
    half.quadTo(32, 210, 0, 210);
    painter.setPen(QPen(theme::raised.lighter(125), 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawPath(half);
    painter.drawPath(QTransform::fromScale(-1, 1).map(half));
}

} // namespace

FaceBoard::FaceBoard(Session& session) : session_(&session) {
    setObjectName("faceBoard");
    setAccessibleName(tr("Face"));
    setToolTip(tr(
        "Drag a handle. Shift moves both sides, and a double-click lets go of it. Page Up and Page Down choose one, and the arrows move it."));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    connect(&session, &Session::changed, this, &FaceBoard::refresh);
    connect(&session, &Session::stepChanged, this, [this] { drag_.reset(); });
}

void FaceBoard::layOut() {
    handles_.clear();
    const auto addPull = [&](Handle& handle, const std::string& meaning, QPointF way) {
        if (const auto found = matchShape(names_, meaning))
            handle.pulls.push_back({meaning, names_[*found], way});
    };
    const auto add = [&](const HandlePlan& plan, double sign, const std::string& side) {
        const std::array<QPointF, 4> ways{{{0, -1}, {0, 1}, {sign, 0}, {-sign, 0}}};
        Handle handle{{sign * plan.x, plan.y}};
        for (std::size_t way = 0; way < ways.size(); ++way)
            if (!plan.shapes.at(way).empty())
                addPull(handle, std::string(plan.shapes.at(way)) + side, handleTravel * ways.at(way));
        if (!handle.pulls.empty())
            handles_.push_back(std::move(handle));
    };
    for (const HandlePlan& plan : handlePlans) {
        const std::size_t first = handles_.size();
        add(plan, 1, plan.x > 0 ? "Left" : "");
        if (plan.x > 0)
            add(plan, -1, "Right");
        if (handles_.size() == first + 2)
            std::tie(handles_[first].twin, handles_[first + 1].twin) = std::pair(first + 1, first);
    }
    hasFace_ = !handles_.empty();
    height_ = hasFace_ ? faceHeight : 0;

    constexpr double cell = boardWidth / visemesInRow;
    for (int count = 0; const std::string_view viseme : visemeNames()) {
        Handle handle{.caption = toQString(viseme.substr(viseme.find('_') + 1))};
        addPull(handle, std::string(viseme), {cell - 36, 0});
        if (handle.pulls.empty())
            continue;
        const int column = count++ % visemesInRow;
        height_ += column == 0 ? visemeRowHeight : 0;
        handle.home = {column * cell - boardWidth / 2 + 28, height_ - visemeRowHeight / 2 + 2};
        handles_.push_back(std::move(handle));
    }
    hovered_.reset();
    drag_.reset();
    setMinimumHeight(std::max(80, static_cast<int>(0.62 * height_)));
    updateGeometry();
}

void FaceBoard::refresh() {
    if (!isVisible())
        return;
    if (auto names = shapeNames(session_->committed(), session_->character().id); names != names_) {
        names_ = std::move(names);
        layOut();
    }
    sliders_ = slidersOf(*session_);
    update();
}

QSize FaceBoard::sizeHint() const {
    return minimumSize();
}

QTransform FaceBoard::toWidget() const {
    const double scale = std::min(width() / boardWidth, height() / (height_ + 4));
    return QTransform::fromTranslate(width() / 2.0, 0).scale(scale, scale);
}

std::optional<QLineF> FaceBoard::trackOf(std::string_view meaning) const {
    for (const Handle& handle : handles_)
        for (const Pull& pull : handle.pulls)
            if (pull.meaning == meaning)
                return toWidget().map(QLineF(handle.home, handle.home + pull.way));
    return std::nullopt;
}

QPointF FaceBoard::placeOf(const Handle& handle) const {
    QPointF place = handle.home;
    for (const Pull& pull : handle.pulls)
        if (sliders_.contains(pull.shape))
            place += std::clamp(sliders_.at(pull.shape).shown, 0.0, 1.0) * pull.way;
    return place;
}

std::optional<std::size_t> FaceBoard::handleAt(QPointF position) const {
    double nearest = 12; // pixels
    std::optional<std::size_t> found;
    for (std::size_t each = 0; each < handles_.size(); ++each) {
        if (const double distance = QLineF(position, toWidget().map(placeOf(handles_[each]))).length();
            distance < nearest) {
            nearest = distance;
            found = each;
        }
    }
    return found;
}

ShapeAmounts FaceBoard::amountsFor(std::size_t handle, QPointF place, bool bothSides) const {
    ShapeAmounts amounts;
    const auto pullTo = [&](const Handle& own, QPointF offset) {
        for (const Pull& pull : own.pulls)
            amounts[pull.shape] =
                std::clamp(QPointF::dotProduct(offset, pull.way) / QPointF::dotProduct(pull.way, pull.way), 0.0, 1.0);
    };
    const Handle& own = handles_[handle];
    const QPointF offset = place - own.home;
    pullTo(own, offset);
    // Eyes look the same way, where all else moves as a mirror image.
    if (const auto twin = own.twin; twin && bothSides)
        pullTo(handles_[*twin],
               {own.pulls.front().meaning.starts_with("eyeLook") ? offset.x() : -offset.x(), offset.y()});
    return amounts;
}

bool FaceBoard::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        (drag_ || (!handles_.empty() && isBoardKey(static_cast<QKeyEvent*>(event)->key())))) {
        event->accept();
        return true;
    }
    const auto* help = event->type() == QEvent::ToolTip ? static_cast<QHelpEvent*>(event) : nullptr;
    if (const auto handle = help ? handleAt(help->pos()) : std::nullopt) {
        QStringList lines;
        for (const auto& [meaning, shape, way] : handles_[*handle].pulls) {
            const char* across = way.x() > 0 ? "→ " : "← ";
            const char* upright = way.y() > 0 ? "↓ " : "↑ ";
            lines << QString(way.x() != 0 ? across : upright) + toQString(shape);
        }
        QToolTip::showText(help->globalPos(), plainToolTip(lines.join('\n')), this);
        return true;
    }
    return QWidget::event(event);
}

void FaceBoard::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void FaceBoard::paintHandle(QPainter& painter, const Handle& handle, bool isLit) const {
    QColor colour = theme::text;
    painter.setPen(QPen(theme::field, 5, Qt::SolidLine, Qt::RoundCap));
    for (const Pull& pull : handle.pulls) {
        painter.drawLine(handle.home, handle.home + pull.way);
        if (const auto slider = sliders_.find(pull.shape);
            slider != sliders_.end() && (slider->second.isAnimated || slider->second.hasDriver))
            colour = slider->second.colour();
    }
    painter.setPen(QPen(theme::faded(theme::accent, 0.7), 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(handle.home, placeOf(handle));
    painter.setPen(theme::dimText);
    painter.drawText(QRectF(handle.home - QPointF(30, 10), QSizeF(23, 20)), Qt::AlignRight | Qt::AlignVCenter,
                     handle.caption);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isLit ? theme::accent : colour);
    painter.drawEllipse(placeOf(handle), handleRadius, handleRadius);
}

void FaceBoard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (handles_.empty()) {
        painter.setPen(theme::dimText);
        painter.drawText(
            rect(), Qt::TextWordWrap,
            tr("Shapes that are named as ARKit's, such as eyeBlinkLeft, or as visemes get their handles here."));
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(toWidget());
    if (hasFace_)
        paintFaceOutline(painter);
    for (std::size_t each = 0; each < handles_.size(); ++each)
        paintHandle(painter, handles_[each], each == hovered_);
}

void FaceBoard::mousePressEvent(QMouseEvent* event) {
    if (const auto handle = event->button() == Qt::LeftButton ? handleAt(event->position()) : std::nullopt)
        drag_ = Drag{*handle, toWidget().inverted().map(event->position()) - placeOf(handles_[*handle])};
}

void FaceBoard::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        hovered_ = handleAt(event->position());
        update();
        return;
    }
    Drag drag = *drag_;
    drag.amounts = amountsFor(drag.handle, toWidget().inverted().map(event->position()) - drag.grip,
                              event->modifiers().testFlag(Qt::ShiftModifier));
    session_->prepareToPose(); // it may add a clip, and so end the drag
    drag_ = drag;
    session_->preview(showing(*session_, drag.amounts));
}

void FaceBoard::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const auto drag = std::exchange(drag_, std::nullopt); drag && !drag->amounts.empty())
        session_->perform(showing(*session_, drag->amounts));
}

void FaceBoard::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const auto handle = handleAt(event->position())) {
        const ShapeAmounts home =
            amountsFor(*handle, handles_[*handle].home, event->modifiers().testFlag(Qt::ShiftModifier));
        session_->prepareToPose();
        session_->perform(showing(*session_, home));
    }
}

void FaceBoard::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Escape && std::exchange(drag_, std::nullopt)) {
        session_->endPreview();
    } else if (drag_ || handles_.empty() || !isBoardKey(key)) {
        QWidget::keyPressEvent(event);
    } else if (const auto handle = hovered_; handle && key <= Qt::Key_Down) {
        constexpr std::array<QPointF, 4> ways{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}}; // in the order of the keys' codes
        const QPointF place = placeOf(handles_[*handle]) + handleTravel / 10 * ways.at(key - Qt::Key_Left);
        session_->prepareToPose();
        session_->perform(
            showing(*session_, amountsFor(*handle, place, event->modifiers().testFlag(Qt::ShiftModifier))));
    } else {
        hovered_ = handle ? (*handle + (key == Qt::Key_PageUp ? handles_.size() - 1 : 1)) % handles_.size() : 0;
        update();
    }
}

} // namespace sinew
