#include "app/features/rig/autorig_tool.h"

#include "app/session/text.h"
#include "app/tools/snapping.h"
#include "app/viewport/projected_skeleton.h"
#include "app/viewport/skeleton_overlay.h"
#include "app/widgets/controls.h"
#include "app/widgets/file_dialogs.h"
#include "app/widgets/keyboard_access.h"
#include "app/widgets/theme.h"
#include "core/edit/characters.h"

namespace sinew {

namespace {

ops::AutorigPreview previewOfLikelyPlan(ops::Autorig rig, const Document& document, const Progress& progress) {
    if (const Vec3 size = worldBounds(document, Evaluator().evaluate(document), rig.character.id).sizes();
        size.z() > size.x() && size.z() > 0.8 * size.y()) {
        rig.plan = autorig::BodyPlan::Quadruped;
        if (ops::AutorigPreview animal = rig.preview(document, progress); !animal.analysis.problem())
            return animal;
    }
    rig.plan = autorig::BodyPlan::Biped;
    return rig.preview(document, progress);
}

} // namespace

AutorigTool::AutorigTool(Session& session, const Camera& camera) : Tool(session, camera) {
    connect(&session, &Session::documentReplaced, this, [this] {
        rig_ = {};
        planChosen_ = false;
        preview_.reset();
        analysed_ = {};
        emit planChanged();
    });
}

QString AutorigTool::hint() const {
    return upToDate() ? tr("Drag a marker: correct the fit · Shift: one side only · Enter: create the rig · Esc: leave")
                      : tr("Click: propose a skeleton");
}

QWidget* AutorigTool::makeOptions() {
    QComboBox* plan =
        comboBox(tr("The skeleton to fit"), {tr("Biped"), tr("Quadruped"), tr("Saved biped…"), tr("Saved quadruped…")},
                 0, [](int) {});
    plan->setObjectName("template");
    connect(plan, &QComboBox::activated, this, [this, plan](int choice) { chooseTemplate(choice, plan->window()); });
    QComboBox* fingers =
        comboBox(tr("Whether a biped gets finger joints"), {tr("Fingers if any"), tr("No fingers"), tr("Fingers")},
                 rig_.fingers ? 1 + static_cast<int>(*rig_.fingers) : 0, [this](int choice) {
                     rig_.fingers = choice == 0 ? std::nullopt : std::optional(choice == 2);
                     refit();
                 });
    QPushButton* confirm =
        pushButton(tr("Create Rig"), tr("Makes the skeleton and binds the mesh to it (Enter)."), [this] { create(); });
    confirm->setObjectName("createRig");
    QWidget* options = row({plan, fingers, primary(confirm)});
    const auto showPlan = [this, plan, fingers] {
        plan->setCurrentIndex(static_cast<int>(rig_.plan) + (rig_.templateFile.empty() ? 0 : 2));
        fingers->setVisible(rig_.plan == autorig::BodyPlan::Biped);
    };
    showPlan();
    connect(this, &AutorigTool::planChanged, options, showPlan);
    return options;
}

void AutorigTool::chooseTemplate(int choice, QWidget* parent) {
    const auto use = [this, choice](const QString& file) {
        rig_.plan = static_cast<autorig::BodyPlan>(choice % 2);
        rig_.templateFile = toPath(file).string();
        planChosen_ = true;
        analyse();
    };
    if (choice < 2) {
        use({});
        return;
    }
    askForFile(parent, {tr("Choose a Template"), {tr("Skeletons (*.sinew *.glb *.gltf *.fbx)")}}, use);
}

bool AutorigTool::upToDate() const {
    return preview_ && (rig_.character.empty() || rig_.character.id == session().character().id) &&
           analysed_.meshes.is(session().committed().meshes) && analysed_.nodes.is(session().committed().nodes);
}

void AutorigTool::activate() {
    if (!upToDate() && !session().committed().meshes->empty() && !session().jobs().busy())
        analyse();
}

void AutorigTool::analyse() {
    cancel();
    preview_.reset();
    earlier_.clear();
    undone_.clear();
    const auto found = std::make_shared<std::optional<ops::AutorigPreview>>();
    const Document document = session().committed();
    rig_.character = document.characters.size() > 1 ? session().character().id : CharacterId();
    session().jobs().start(
        tr("Finding the limbs"),
        [found, document, mayGuess = !planChosen_, rig = rig_](Report&, const Progress& progress) {
            *found = mayGuess ? previewOfLikelyPlan(rig, document, progress) : rig.preview(document, progress);
        },
        [this, found, document] {
            preview_ = *found;
            analysed_ = document;
            rig_.plan = (*found)->analysis.plan();
            emit planChanged();
            rig_.markers = (*found)->analysis.markerPositions();
            if (const auto problem = (*found)->analysis.problem())
                session().log().add(Severity::Warning,
                                    rig_.plan == autorig::BodyPlan::Biped
                                        ? tr("%1 For an animal, choose Quadruped above.").arg(translated(*problem))
                                        : translated(*problem));
            if (std::ranges::any_of(document.clips, [&](const Shared<Clip>& clip) {
                    return !clip->tracks.empty() &&
                           moverOf(document, *clip, session().character().id) == session().character().id;
                }))
                session().log().add(
                    Severity::Warning,
                    tr("This character is animated. Create Rig replaces its skeleton, and the clips lose that skeleton's motion."));
            refit();
        },
        Jobs::Effects::None);
}

void AutorigTool::refit() {
    if (preview_)
        if (const auto failure = failureOf([this] { joints_ = preview_->fit(rig_.markers, rig_.fingers); }))
            session().log().add(Severity::Note, *failure);
    emit changed();
}

void AutorigTool::create() {
    if (!preview_ || !upToDate()) {
        analyse();
        return;
    }
    ops::Autorig rig = rig_;
    if (rig.markers == preview_->analysis.markerPositions()) // so that a recipe of it suits any character
        rig.markers.clear();
    session().performInBackground(rig, [this] {
        session().select({});
        emit finished();
    });
}

std::optional<std::size_t> AutorigTool::markerAt(QPointF position) const {
    std::optional<std::size_t> nearest;
    double reach = 12;
    for (std::size_t index = 0; upToDate() && index < rig_.markers.size(); ++index) {
        if (const auto place = camera().project(rig_.markers[index]);
            place && distanceBetween(*place, position) < reach) {
            nearest = index;
            reach = distanceBetween(*place, position);
        }
    }
    return nearest;
}

bool AutorigTool::press(const Pointer& pointer) {
    if (pointer.button != Qt::LeftButton)
        return false;
    if (!upToDate())
        analyse();
    else if (const auto marker = markerAt(pointer.position))
        drag_ = Drag{*marker, rig_.markers};
    return true;
}

void AutorigTool::move(const Pointer& pointer) {
    hovered_ = drag_ ? drag_->marker : markerAt(pointer.position);
    if (!drag_ || !preview_)
        return;
    const autorig::Analysis& analysis = preview_->analysis;
    const std::optional<std::size_t> twin = analysis.markers()[drag_->marker].twin;
    rig_.markers = drag_->before;
    Vec3& marker = rig_.markers[drag_->marker];
    if (twin) {
        marker = Snapping::pointAt(session().scene(), camera(), pointer.position, SnapTarget::LimbMiddle, marker);
        if (!pointer.shift())
            rig_.markers[*twin] = analysis.mirrored(marker);
    } else {
        const Vec3 free = camera().pointAt(pointer.position, marker);
        marker = (free + analysis.mirrored(free)) / 2;
    }
    refit();
}

void AutorigTool::release(const Pointer& /*pointer*/) {
    if (const auto drag = std::exchange(drag_, std::nullopt); drag && drag->before != rig_.markers) {
        earlier_.push_back(drag->before);
        undone_.clear();
    }
}

void AutorigTool::step(std::vector<Markers>& from, std::vector<Markers>& to) {
    cancel();
    to.push_back(std::exchange(rig_.markers, std::move(from.back())));
    from.pop_back();
    refit();
}

bool AutorigTool::wantsKey(const QKeyEvent& event) const {
    return event.key() == Qt::Key_Escape || isEnter(event);
}

void AutorigTool::key(const QKeyEvent& event) {
    if (event.key() != Qt::Key_Escape)
        create();
    else if (drag_)
        cancel();
    else
        emit finished();
}

void AutorigTool::cancel() {
    if (const auto drag = std::exchange(drag_, std::nullopt)) {
        rig_.markers = drag->before;
        refit();
    }
}

void AutorigTool::paint(QPainter& painter) const {
    if (!preview_ || !upToDate())
        return;
    for (const autorig::FittedJoint& joint : joints_) {
        const auto end = camera().project(joint.world.translation());
        const auto start = joint.parent == Hierarchy::noParent
                               ? std::nullopt
                               : camera().project(joints_[joint.parent].world.translation());
        if (start && end)
            paintBone(painter, {*start, *end},
                      theme::faded(theme::axisColour(4), joints_[joint.parent].deforms ? 0.9 : 0.3));
    }
    for (std::size_t index = 0; index < rig_.markers.size(); ++index) {
        const auto place = camera().project(rig_.markers[index]);
        if (!place)
            continue;
        painter.setPen(QPen(theme::window, 4));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(*place, 8, 8);
        painter.setPen(QPen(theme::accent.lighter(140), 2));
        painter.setBrush(theme::faded(theme::accent, index == hovered_ ? 0.7 : 0.25));
        painter.drawEllipse(*place, 8, 8);
        if (index == hovered_)
            paintTag(painter, *place + QPointF(14, 0), translated(preview_->analysis.markers()[index].label),
                     theme::text);
    }
}

} // namespace sinew
