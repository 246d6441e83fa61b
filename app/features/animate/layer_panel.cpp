#include "app/features/animate/layer_panel.h"

#include "app/actions/live_edit.h"
#include "app/features/animate/action_ids.h"
#include "app/features/animate/weight_lane.h"
#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/number_field.h"
#include "core/ops/posing/layers.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

namespace sinew {
namespace {

ClipId idOf(const QListWidgetItem& item) {
    return {item.data(Qt::UserRole).toUInt()};
}

} // namespace

LayerPanel::LayerPanel(Session& session, const ActionRegistry& actions)
    : session_(&session), list_(new QListWidget),
      hint_(hintLabel(tr(
          "A layer corrects a clip without touching its keys. Press +, then pose: one key changes the whole clip, and more keys fade the change in and out."))),
      weight_(new NumberField(tr("How much of the layer plays"), {0, 0.5, 0, 100, "%"})), mask_(hintLabel()),
      lane_(new WeightLane(session)), unshare_(textButton(actions[ids::layerUnshare])) {
    list_->setObjectName("layers");
    list_->setAccessibleName(tr("Layers"));
    list_->setProperty("role", "inset");
    list_->setEditTriggers(QAbstractItemView::DoubleClicked);
    list_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    list_->setMinimumHeight(80);
    mode_ = comboBox(tr("Additive keys change what is under them; overriding keys replace it."),
                     {tr("Additive"), tr("Override")}, 0, [this](int index) {
                         session_->perform(ops::SetLayer{.layer = chosen(), .mode = static_cast<LayerMode>(index)});
                     });
    mode_->setObjectName("layerMode");
    weight_->setObjectName("layerWeight");
    editLive(weight_, session, [this]() -> Operation {
        const double weight = weight_->value().value_or(0) / 100;
        if (lane_->isHidden())
            return ops::SetLayer{.layer = chosen(), .weight = weight};
        return ops::KeyLayerWeight{chosen(), session_->snapped(session_->time()), weight};
    });
    settings_ =
        column({row({mode_, plainLabel(tr("Weight")), weight_, iconButton(actions[ids::layerWeightKey])}), lane_, mask_,
                buttonRow({textButton(actions[ids::layerMaskSet]), textButton(actions[ids::layerMaskClear])}),
                buttonRow({textButton(actions[ids::layerStackMerge]), unshare_})});

    QWidget* bar = row({headingLabel(tr("Layers")), nullptr}, 0);
    for (const ActionId id : {ids::layerStackRaise, ids::layerStackLower, ids::layerAdd, ids::layerDelete})
        bar->layout()->addWidget(iconButton(actions[id]));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(bar);
    layout->addWidget(list_, 1);
    layout->addWidget(hint_);
    layout->addWidget(settings_);
    layout->addWidget(textButton(actions[ids::layerShare]));

    connectList();
    connect(session_, &Session::modeChanged, this, &LayerPanel::refresh);
    connect(session_, &Session::timeChanged, this, [this] {
        if (lane_->isVisible())
            refresh();
    });
    refresh();
}

void LayerPanel::connectList() {
    connect(list_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item)
            session_->setLayer(idOf(*item));
    });
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const ops::SetLayer change{.layer = idOf(*item),
                                   .name = item->text().trimmed().toStdString(),
                                   .muted = item->checkState() == Qt::Unchecked};
        QMetaObject::invokeMethod(
            this,
            [this, change] {
                session_->perform(change);
                refresh();
            },
            Qt::QueuedConnection);
    });
}

void LayerPanel::showList(const Clip& clip) {
    const int count = clip.id ? static_cast<int>(clip.layers.size()) + 1 : 0;
    while (list_->count() > count)
        delete list_->takeItem(0);
    while (list_->count() < count)
        list_->insertItem(0, new QListWidgetItem);
    for (int row = 0; row < count; ++row) {
        const ClipLayer* layer = row + 1 < count ? &clip.layers[count - 2 - row] : nullptr;
        const Clip& keys = layer ? *layer->keys : clip;
        QListWidgetItem* item = list_->item(row);
        item->setData(Qt::UserRole, keys.id.value);
        item->setText(layer ? toQString(keys.name) : tr("The clip's own keys"));
        if (layer) {
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            item->setCheckState(layer->muted ? Qt::Unchecked : Qt::Checked);
            item->setToolTip(tr("Untick to mute. Double-click to rename."));
        } else {
            item->setFlags(item->flags() & ~Qt::ItemIsEditable);
            item->setData(Qt::CheckStateRole, {});
        }
        if (keys.id == chosen())
            list_->setCurrentRow(row);
    }
}

void LayerPanel::refresh() {
    const Clip none;
    const Clip& clip = session_->clip() ? *session_->clip() : none;
    {
        const QSignalBlocker quiet(list_);
        showList(clip);
    }
    const auto layer = std::ranges::find(clip.layers, chosen(), [](const ClipLayer& each) { return each.keys->id; });
    hint_->setVisible(layer == clip.layers.end());
    settings_->setVisible(layer != clip.layers.end());
    if (layer == clip.layers.end())
        return;
    mode_->setCurrentIndex(static_cast<int>(layer->mode));
    weight_->setValue(100 * layer->weightAt(session_->time()));
    lane_->setVisible(!layer->weightKeys.empty());
    unshare_->setVisible(static_cast<bool>(layer->sharedAs));
    QString reach =
        layer->mask.empty() ? tr("It acts on every node.") : tr("Nodes that it acts on: %L1").arg(layer->mask.size());
    const auto shares = [&](const Shared<Clip>& other) {
        return std::ranges::count(other->layers, layer->sharedAs, &ClipLayer::sharedAs) > 0;
    };
    if (layer->sharedAs)
        reach += '\n' + tr("Clips that it serves: %L1").arg(std::ranges::count_if(session_->committed().clips, shares));
    mask_->setText(reach);
}

} // namespace sinew
