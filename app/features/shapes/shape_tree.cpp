#include "app/features/shapes/shape_tree.h"

#include "app/session/text.h"
#include "app/widgets/theme.h"
#include "core/edit/correctives.h"
#include "core/ik/control_rig.h"
#include "core/ops/keying/keys.h"
#include "core/ops/shapes/shape_list.h"
#include "core/shapes/face_names.h"

#include <QDoubleSpinBox>
#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace sinew {
namespace {

constexpr int sliderWidth = 92;
constexpr int keyWidth = 18;
/// Shapes that begin with the same word make a group from this many.
constexpr int leastInGroup = 3;

/// The tree draws the sliders itself, so this only has them typed into.
class AmountDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QString displayText(const QVariant& /*value*/, const QLocale& /*locale*/) const override { return {}; }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override {
        auto* box = new QDoubleSpinBox(parent);
        box->setRange(-100, 100);
        box->setDecimals(3);
        box->setSingleStep(0.1);
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        return box;
    }
};

QString faceGroupOf(std::string_view meaning) {
    const std::array<std::pair<std::string_view, QString>, 6> groups{{{"brow", ShapeTree::tr("Brows")},
                                                                      {"eye", ShapeTree::tr("Eyes")},
                                                                      {"cheek", ShapeTree::tr("Cheeks and nose")},
                                                                      {"nose", ShapeTree::tr("Cheeks and nose")},
                                                                      {"jaw", ShapeTree::tr("Jaw")},
                                                                      {"viseme", ShapeTree::tr("Visemes")}}};
    for (const auto& [start, title] : groups)
        if (meaning.starts_with(start))
            return title;
    return ShapeTree::tr("Mouth");
}

std::vector<std::pair<QString, std::string>> groupedShapes(const Document& document, CharacterId character) {
    std::map<std::string, QString> groups;
    for (const NodeId mesh : meshesOf(document, character))
        for (const MorphTarget& target : document.meshes->at(mesh).mesh->morphTargets)
            if (!target.group.empty())
                groups.try_emplace(target.name, toQString(target.group));
    for (const Driver& driver : document.controlRig->drivers)
        if (isCorrective(driver) && document.node(driver.subject()).character == character)
            groups.try_emplace(std::get<ShapeRef>(driver.output).name, ShapeTree::tr("Correctives"));

    const std::vector<std::string> names = shapeNames(document, character);
    const auto firstWord = [](const std::string& name) { return name.substr(0, name.find_first_of("-_. ")); };
    std::map<std::string, int> uses;
    for (const std::string& name : names)
        ++uses[firstWord(name)];
    std::vector<std::pair<QString, std::string>> listed;
    for (const std::string& name : names) {
        const auto meaning = faceShapeOf(name.ends_with("_lids") ? name.substr(0, name.rfind('_')) : name);
        const QString usual = uses.at(firstWord(name)) >= leastInGroup ? toQString(firstWord(name)) : QString();
        listed.emplace_back(groups.try_emplace(name, meaning ? faceGroupOf(*meaning) : usual).first->second, name);
    }
    return listed;
}

void paintKeyMark(QPainter& painter, QPointF middle, const ShapeSlider& slider) {
    constexpr double half = 4;
    painter.setPen(slider.isAnimated ? slider.colour() : theme::faded(theme::dimText, 0.5));
    painter.setBrush(slider.isKeyed ? QBrush(slider.colour()) : QBrush());
    painter.drawPolygon(QPolygonF({middle + QPointF(0, -half), middle + QPointF(half, 0), middle + QPointF(0, half),
                                   middle + QPointF(-half, 0)}));
}

} // namespace

ShapeTree::ShapeTree(Session& session, ShapeChoice& choice) : session_(&session), choice_(&choice) {
    setObjectName("shapes");
    setAccessibleName(tr("Shapes"));
    setToolTip(tr(
        "Drag a slider, or click it to type. Left and Right step it, and the diamond keys it. Double-click a name to rename."));
    setColumnCount(3);
    setHeaderHidden(true);
    setIndentation(12);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    setItemDelegateForColumn(AmountColumn, new AmountDelegate(this));
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(keyWidth);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    header()->resizeSection(AmountColumn, sliderWidth);
    header()->resizeSection(KeyColumn, keyWidth);

    connect(this, &QTreeWidget::itemSelectionChanged, this, &ShapeTree::takeChoice);
    connect(this, &QTreeWidget::itemChanged, this, &ShapeTree::takeEdit);
    connect(this, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem* item, int column) {
        if (shapeOf(item) != nullptr && column == NameColumn)
            editItem(item, column);
    });
    connect(&session, &Session::changed, this, &ShapeTree::refresh);
    connect(&session, &Session::stepChanged, this, [this] { drag_.reset(); });
    choice.whenChanged(this, [this] { showChoice(); });
}

const std::string* ShapeTree::shapeOf(const QTreeWidgetItem* item) const {
    const auto found = shapes_.find(item);
    return found == shapes_.end() ? nullptr : &found->second;
}

void ShapeTree::refresh() {
    if (!isVisible())
        return;
    if (auto listed = groupedShapes(session_->committed(), session_->character().id); listed != listed_) {
        listed_ = std::move(listed);
        rebuild();
    }
    sliders_ = slidersOf(*session_);
    viewport()->update();
}

void ShapeTree::rebuild() {
    {
        const QSignalBlocker quiet(this);
        std::set<QString> folded;
        for (int top = 0; top < topLevelItemCount(); ++top)
            if (topLevelItem(top)->childCount() > 0 && !topLevelItem(top)->isExpanded())
                folded.insert(topLevelItem(top)->text(NameColumn));
        clear();
        shapes_.clear();
        std::map<QString, QTreeWidgetItem*> headings{{QString(), invisibleRootItem()}};
        for (int loose = 0; const auto& [group, name] : listed_) {
            QTreeWidgetItem*& heading = headings[group];
            if (!heading) {
                heading = new QTreeWidgetItem(this, {group});
                heading->setFlags(Qt::ItemIsEnabled);
                heading->setForeground(NameColumn, theme::dimText);
                heading->setFirstColumnSpanned(true);
                heading->setExpanded(!folded.contains(group));
            }
            auto* item = new QTreeWidgetItem({toQString(name)});
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            item->setToolTip(NameColumn, plainToolTip(toQString(name)));
            heading->insertChild(group.isEmpty() ? loose++ : heading->childCount(), item);
            shapes_.emplace(item, name);
        }
    }
    search(words_);
    showChoice();
}

void ShapeTree::search(const QString& words) {
    words_ = words;
    for (QTreeWidgetItemIterator each(this); *each != nullptr; ++each) {
        QTreeWidgetItem* item = *each;
        QTreeWidgetItem* heading = item->parent();
        // A heading comes before its shapes, any of which shows it again.
        item->setHidden(!item->text(NameColumn).contains(words, Qt::CaseInsensitive) &&
                        (heading == nullptr || !heading->text(NameColumn).contains(words, Qt::CaseInsensitive)));
        if (heading != nullptr && !item->isHidden())
            heading->setHidden(false);
    }
}

void ShapeTree::showChoice() {
    const std::vector<std::string> chosen = choice_->names();
    const QSignalBlocker quiet(this);
    for (QTreeWidgetItemIterator each(this); *each != nullptr; ++each) {
        const std::string* shape = shapeOf(*each);
        const bool isChosen = shape != nullptr && std::ranges::count(chosen, *shape) > 0;
        if (isChosen && !(*each)->isSelected() && *shape == chosen.back()) {
            setCurrentItem(*each, NameColumn, QItemSelectionModel::NoUpdate);
            scrollToItem(*each);
        }
        (*each)->setSelected(isChosen);
    }
}

void ShapeTree::takeChoice() {
    std::vector<std::string> names;
    for (const QTreeWidgetItem* item : selectedItems())
        if (const std::string* shape = shapeOf(item))
            names.push_back(*shape);
    choice_->choose(std::move(names));
}

void ShapeTree::takeEdit(QTreeWidgetItem* item, int column) {
    if (!shapeOf(item))
        return;
    const std::string shape = *shapeOf(item);
    const std::string name = item->text(NameColumn).trimmed().toStdString();
    const double amount = item->data(AmountColumn, Qt::EditRole).toDouble();
    const QSignalBlocker quiet(this);
    item->setText(NameColumn, toQString(shape));
    // Later, since the edit may rebuild the very item that is reporting.
    QMetaObject::invokeMethod(
        this,
        [=, this] {
            if (column == AmountColumn)
                set(shape, amount);
            else if (session_->perform(ops::RenameShape{shape, name}))
                choice_->choose({name});
        },
        Qt::QueuedConnection);
}

void ShapeTree::set(const std::string& shape, double amount) {
    session_->prepareToPose();
    session_->perform(showing(*session_, {{shape, amount}}));
}

void ShapeTree::toggleKey(const std::string& shape) {
    const ShapeSlider slider = sliders_[shape];
    if (!session_->ensureClip())
        return;
    if (!slider.isKeyed) {
        set(shape, slider.shown);
        return;
    }
    const Document& document = session_->committed();
    std::vector<KeyRef> keys;
    for (const NodeId mesh : requireShape(document, session_->character().id, shape).meshes) {
        const TrackChannel channel{PoseProperty::Morph, static_cast<int>(placeOfShape(document, mesh, shape))};
        const NodeTrack* track = session_->keyedClip()->track(mesh);
        if (const Curve* curve = track ? curveOf(*track, channel) : nullptr;
            curve != nullptr && curve->find(session_->time()))
            keys.push_back({mesh, session_->time(), channel});
    }
    session_->perform(ops::DeleteKeys{session_->keyedClip()->id, keys});
}

bool ShapeTree::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        const bool steps = (key == Qt::Key_Left || key == Qt::Key_Right) && shapeOf(currentItem()) != nullptr;
        if (steps || key == Qt::Key_F2 || key == Qt::Key_Delete || (drag_ && key == Qt::Key_Escape)) {
            event->accept();
            return true;
        }
    }
    return QTreeWidget::event(event);
}

void ShapeTree::showEvent(QShowEvent* event) {
    QTreeWidget::showEvent(event);
    refresh();
}

void ShapeTree::mousePressEvent(QMouseEvent* event) {
    const std::string* shape = shapeOf(itemAt(event->position().toPoint()));
    const int column = columnAt(event->position().toPoint().x());
    if (!shape || event->button() != Qt::LeftButton || column == NameColumn)
        QTreeWidget::mousePressEvent(event);
    else if (column == KeyColumn)
        toggleKey(std::string(*shape));
    else
        drag_ = Drag{*shape, event->position().x(), sliders_[*shape].shown};
}

void ShapeTree::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        if (columnAt(event->position().toPoint().x()) == NameColumn)
            QTreeWidget::mouseMoveEvent(event);
        return;
    }
    Drag drag = *drag_;
    const double moved = event->position().x() - drag.startX;
    if (!drag.amount && std::abs(moved) < 3)
        return;
    const double gain = event->modifiers().testFlag(Qt::ShiftModifier) ? 0.1 : 1;
    const double amount =
        std::clamp(drag.start + gain * moved / sliderWidth, std::min(drag.start, 0.0), std::max(drag.start, 1.0));
    drag.amount = amount;
    session_->prepareToPose(); // it may add a clip, and so end the drag
    drag_ = drag;
    session_->preview(showing(*session_, {{drag.shape, amount}}));
}

void ShapeTree::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    if (!drag) {
        QTreeWidget::mouseReleaseEvent(event);
    } else if (drag->amount) {
        set(drag->shape, *drag->amount);
    } else if (QTreeWidgetItem* item = itemAt(event->position().toPoint()); shapeOf(item)) {
        {
            const QSignalBlocker quiet(this);
            item->setData(AmountColumn, Qt::EditRole, drag->start);
        }
        editItem(item, AmountColumn);
    }
}

void ShapeTree::keyPressEvent(QKeyEvent* event) {
    constexpr double step = 0.1;
    const std::string* shape = shapeOf(currentItem());
    const int key = event->key();
    if (drag_ && key == Qt::Key_Escape) {
        drag_.reset();
        session_->endPreview();
    } else if (shape != nullptr && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        set(std::string(*shape), std::clamp(sliders_[*shape].shown + (key == Qt::Key_Left ? -step : step), 0.0, 1.0));
    } else if (shape != nullptr && key == Qt::Key_F2) {
        editItem(currentItem(), NameColumn);
    } else if (key == Qt::Key_Delete && !choice_->names().empty()) {
        session_->perform(ops::DeleteShapes{choice_->names()});
    } else {
        QTreeWidget::keyPressEvent(event);
    }
}

void ShapeTree::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QTreeWidget::drawRow(painter, option, index);
    const std::string* shape = shapeOf(itemFromIndex(index));
    if (!shape || !sliders_.contains(*shape))
        return;
    const ShapeSlider& slider = sliders_.at(*shape);
    const QRectF bar = visualRect(index.siblingAtColumn(AmountColumn)).adjusted(2, 3, -2, -3);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(theme::field);
    painter->drawRoundedRect(bar, 3, 3);
    painter->setBrush(theme::faded(slider.colour(), 0.55));
    painter->drawRoundedRect(
        QRectF(bar.topLeft(), QSizeF(bar.width() * std::clamp(slider.shown, 0.0, 1.0), bar.height())), 3, 3);
    painter->setPen(slider.hasDriver ? slider.colour().lighter() : theme::text);
    painter->drawText(bar, Qt::AlignCenter, locale().toString(slider.shown, 'f', 2));
    paintKeyMark(*painter, QRectF(visualRect(index.siblingAtColumn(KeyColumn))).center(), slider);
    painter->restore();
}

} // namespace sinew
