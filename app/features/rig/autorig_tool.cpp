#include "app/features/rig/autorig_tool.h"

#include "app/features/rig/part_tool.h"
#include "app/features/rig/parts_overlay.h"
#include "app/session/text.h"
#include "app/tools/snapping.h"
#include "app/viewport/projected_skeleton.h"
#include "app/viewport/skeleton_overlay.h"
#include "app/widgets/controls.h"
#include "app/widgets/file_dialogs.h"
#include "app/widgets/keyboard_access.h"
#include "app/widgets/theme.h"
#include "core/autorig/part_editing.h"
#include "core/edit/characters.h"
#include <QPointer>

namespace sinew {
namespace {

using autorig::BodyPlan;

/// In the box of templates, the plan that is found comes first, then the named ones, and then the two files.
constexpr int firstFileChoice = static_cast<int>(BodyPlan::Creature) + 2;
/// In pixels.
constexpr double handleReach = 10;

autorig::Sides sidesFor(const Pointer& pointer) {
    return pointer.shift() ? autorig::Sides::One : autorig::Sides::Both;
}

} // namespace

AutorigTool::AutorigTool(Session& session, const Camera& camera, QWidget& viewport)
    : Tool(session, camera), viewport_(&viewport) {
    connect(&session, &Session::documentReplaced, this, [this] {
        rig_ = {};
        preview_.reset();
        analysed_ = {};
        emit changed();
    });
}

QString AutorigTool::hint() const {
    if (!preview_ || !upToDate())
        return tr("Click: propose a skeleton");
    if (preview_->saved)
        return tr("Drag a marker: correct the fit · Shift: one side only · Enter: create the rig · Esc: leave");
    return adding_
               ? tr("Click a limb: fit the part into it · Shift: one side only · Esc: cancel")
               : tr("Click: select a part · Drag a joint: move it · Shift: one side only · Enter: create the rig · Esc: leave");
}

QWidget* AutorigTool::makeOptions() {
    QStringList plans{tr("Automatic")};
    for (int plan = 0; plan + 1 < firstFileChoice; ++plan)
        plans.append(translated(ops::titleOf(static_cast<BodyPlan>(plan))));
    QComboBox* plan =
        comboBox(tr("The skeleton to fit"), plans << tr("Saved biped…") << tr("Saved quadruped…"), 0, [](int) {});
    plan->setObjectName("template");
    connect(plan, &QComboBox::activated, this, [this, plan](int choice) { chooseTemplate(choice, plan->window()); });
    QPushButton* turn = pushButton(tr("Turn Round"), tr("Starts again with the front and the back swapped."), [this] {
        rig_.turn = !rig_.turn;
        analyse();
    });
    QPushButton* confirm =
        pushButton(tr("Create Rig"), tr("Makes the skeleton and binds the mesh to it (Enter)."), [this] { create(); });
    confirm->setObjectName("createRig");

    QWidget* options = row({plan, turn, primary(confirm)});
    auto* bar = new PartBar(*viewport_, *options);
    const auto display = [this, bar, plan = QPointer(plan)] {
        if (!plan)
            return;
        const int firstChoice = rig_.templateFile.empty() ? 1 : firstFileChoice;
        plan->setCurrentIndex(rig_.plan ? firstChoice + static_cast<int>(*rig_.plan) : 0);
        plan->setItemText(0, preview_ && !rig_.plan
                                 ? tr("Found: %1").arg(translated(ops::titleOf(preview_->analysis.plan())))
                                 : tr("Automatic"));
        bar->display(selection(), adding_, upToDate() && !proposal_.parts.empty());
    };
    plan->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    display();
    connect(this, &Tool::changed, bar, display);
    connect(&session(), &Session::documentChanged, bar, display);
    connect(bar, &PartBar::addingChosen, this, [this](std::optional<autorig::PartType> type) {
        adding_ = type;
        selected_.reset();
        emit changed();
    });
    connect(bar, &PartBar::changeWanted, this, &AutorigTool::change);
    connect(bar, &PartBar::removalWanted, this, &AutorigTool::remove);
    return options;
}

void AutorigTool::chooseTemplate(int choice, QWidget* parent) {
    const auto use = [this, choice](const QString& file) {
        const int plan = choice - (choice < firstFileChoice ? 1 : firstFileChoice);
        rig_.plan = plan < 0 ? std::nullopt : std::optional(static_cast<BodyPlan>(plan));
        rig_.templateFile = toPath(file).string();
        analyse();
    };
    if (choice < firstFileChoice) {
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
    selected_.reset();
    hovered_.reset();
    earlier_.clear();
    undone_.clear();
    const auto found = std::make_shared<std::optional<ops::AutorigPreview>>();
    const Document document = session().committed();
    rig_.character = document.characters.size() > 1 ? session().character().id : CharacterId();
    emit changed();
    session().jobs().start(
        tr("Finding the limbs"),
        [found, document, rig = rig_](Report&, const Progress& progress) { *found = rig.preview(document, progress); },
        [this, found, document] {
            if (const auto& preview = *found)
                adopt(*preview, document);
        },
        Jobs::Effects::None);
}

void AutorigTool::adopt(const ops::AutorigPreview& found, const Document& document) {
    preview_ = found;
    analysed_ = document;
    toWorld_ = found.analysis.flesh().toBody().inverse();
    proposal_ = found.saved ? Proposal{.markers = found.analysis.markerPositions()} : Proposal{found.analysis.parts()};
    if (const auto problem = found.analysis.problem())
        session().log().add(Severity::Warning, translated(*problem));
    const CharacterId character = session().character().id;
    if (std::ranges::any_of(document.clips, [&](const Shared<Clip>& clip) {
            return !clip->tracks.empty() && moverOf(document, *clip, character) == character;
        }))
        session().log().add(
            Severity::Warning,
            tr("This character is animated. Create Rig replaces its skeleton, and the clips lose that skeleton's motion. Edit Parts keeps them."));
    refit();
}

ops::Autorig AutorigTool::settings() const {
    ops::Autorig rig = rig_;
    rig.markers = proposal_.markers;
    rig.twist = proposal_.twist;
    rig.fingerCount = proposal_.fingers.value_or(0);
    if (proposal_.fingers == 0)
        rig.fingers = false;
    return rig;
}

void AutorigTool::refit(bool checks) {
    if (preview_) {
        sketch_ = settings().sketchOf(*preview_, proposal_.parts);
        doubts_ = checks ? doubtsAbout(preview_->analysis.flesh(), sketch_) : std::vector<autorig::Doubt>();
    }
    emit changed();
}

void AutorigTool::create() {
    if (!preview_ || !upToDate()) {
        analyse();
        return;
    }
    // What is as proposed is left out, so that a recipe of it suits any character.
    ops::Autorig rig = settings();
    if (rig.markers == preview_->analysis.markerPositions())
        rig.markers.clear();
    if (proposal_.parts != preview_->analysis.parts())
        std::ranges::transform(transformed(proposal_.parts, toWorld_), std::back_inserter(rig.parts), autorig::textOf);
    session().performInBackground(rig, [this] {
        session().select({});
        emit finished();
    });
}

void AutorigTool::edit(const std::function<void(Proposal&, const autorig::Flesh&)>& change) {
    if (!preview_ || !upToDate())
        return;
    Proposal changed = proposal_;
    const autorig::Flesh& flesh = preview_->analysis.flesh();
    if (const auto failure = failureOf([&] { change(changed, flesh); })) {
        session().log().add(Severity::Warning, *failure);
    } else if (changed != proposal_) {
        earlier_.push_back(std::exchange(proposal_, std::move(changed)));
        undone_.clear();
    }
    hovered_.reset();
    refit();
}

void AutorigTool::change(const PartBar::Change& change) {
    edit([&](Proposal& proposal, const autorig::Flesh& flesh) {
        proposal.twist = change.twist.value_or(proposal.twist);
        if (change.fingers)
            proposal.fingers = change.fingers;
        if (selected_)
            selected_ =
                changePart(proposal.parts, flesh, *selected_,
                           {change.type.value_or(proposal.parts[*selected_].type), change.joints, change.stance},
                           autorig::Sides::Both);
    });
}

void AutorigTool::remove() {
    edit([&](Proposal& proposal, const autorig::Flesh&) {
        if (selected_)
            removePart(proposal.parts, *selected_, autorig::Sides::Both);
        selected_.reset();
    });
}

void AutorigTool::step(std::vector<Proposal>& from, std::vector<Proposal>& to) {
    cancel();
    selected_.reset();
    hovered_.reset();
    to.push_back(std::exchange(proposal_, std::move(from.back())));
    from.pop_back();
    refit();
}

std::optional<PartBar::Selection> AutorigTool::selection() const {
    if (!selected_ || !upToDate())
        return std::nullopt;
    const autorig::Part& part = proposal_.parts[*selected_];
    const auto fingerJoints = std::ranges::count_if(sketch_.joints, [&](const autorig::SketchJoint& joint) {
        return joint.part == selected_ && joint.label && joint.label->part.kind == PartKind::Hand;
    });
    return PartBar::Selection{part.type, part.joints(), part.stance, static_cast<int>(fingerJoints / 3),
                              proposal_.twist};
}

std::vector<AutorigTool::Handle> AutorigTool::handles() const {
    std::vector<Handle> all;
    if (!upToDate())
        return all;
    for (std::size_t index = 0; index < proposal_.markers.size(); ++index)
        all.push_back({proposal_.markers[index], index});
    for (std::size_t index = 0; index < proposal_.parts.size(); ++index)
        for (std::size_t point = 0; point < proposal_.parts[index].points.size(); ++point)
            all.push_back({inWorld(proposal_.parts[index].points[point]), index, point});
    return all;
}

std::optional<AutorigTool::Handle> AutorigTool::handleAt(QPointF position) const {
    std::optional<Handle> nearest;
    double least = handleReach;
    for (const Handle& handle : handles()) {
        const auto place = camera().project(handle.place);
        // Of handles that hide one another, the selected part's is meant.
        if (const double gap = place ? distanceBetween(*place, position) - (handle.index == selected_ ? 2 : 0) : least;
            gap < least) {
            nearest = handle;
            least = gap;
        }
    }
    return nearest;
}

std::optional<std::size_t> AutorigTool::partAt(QPointF position) const {
    const auto place = placeOnLimb(session().scene(), camera(), position, autorig::PartType::Spine);
    return place ? sketch_.joints[sketch_.nearestBone(toWorld_.inverse() * *place)].part : std::nullopt;
}

bool AutorigTool::press(const Pointer& pointer) {
    if (pointer.button != Qt::LeftButton)
        return false;
    if (!upToDate()) {
        analyse();
    } else if (const auto type = adding_) {
        if (const auto place = placeOnLimb(session().scene(), camera(), pointer.position, *type)) {
            adding_.reset();
            edit([&](Proposal& proposal, const autorig::Flesh& flesh) {
                selected_ = addPartAt(proposal.parts, flesh, flesh.toBody() * *place, {*type}, sidesFor(pointer));
            });
        }
    } else {
        const auto handle = handleAt(pointer.position);
        if (handle)
            drag_ = Drag{*handle, proposal_};
        if (!proposal_.parts.empty())
            selected_ = handle ? handle->index : partAt(pointer.position);
        pointer_ = pointer.position;
        emit changed();
    }
    return true;
}

void AutorigTool::move(const Pointer& pointer) {
    constexpr double slip = 3; // pixels by which a click that only selects may move
    if (!drag_ || !preview_) {
        hovered_ = adding_ ? std::nullopt : handleAt(pointer.position);
        pointer_ = pointer.position;
        return;
    }
    if (proposal_ == drag_->before && distanceBetween(pointer_, pointer.position) < slip)
        return;
    const autorig::Analysis& analysis = preview_->analysis;
    const auto& [from, index, point] = drag_->handle;
    proposal_ = drag_->before;
    const bool isMarker = proposal_.parts.empty();
    const bool isOnMidline = isMarker ? !analysis.markers()[index].twin : proposal_.parts[index].points[point].x() == 0;
    Vec3 place = camera().pointAt(pointer.position, from);
    if (isOnMidline && !pointer.shift()) {
        place = (place + analysis.mirrored(place)) / 2;
    } else {
        // The middle of what is under the cursor, unless that is another limb in front.
        const Vec3 snapped =
            Snapping::pointAt(session().scene(), camera(), pointer.position, SnapTarget::LimbMiddle, from);
        if ((snapped - place).norm() < (place - from).norm())
            place = snapped;
    }
    if (isMarker) {
        proposal_.markers[index] = place;
        if (const auto twin = analysis.markers()[index].twin; twin && !pointer.shift())
            proposal_.markers[*twin] = analysis.mirrored(place);
    } else {
        Vec3 inBody = analysis.flesh().toBody() * place;
        if (isOnMidline && !pointer.shift())
            inBody.x() = 0;
        movePoint(proposal_.parts, index, point, inBody, sidesFor(pointer));
    }
    hovered_ = Handle{place, index, point};
    refit(false);
}

void AutorigTool::release(const Pointer& /*pointer*/) {
    if (const auto drag = std::exchange(drag_, std::nullopt); drag && drag->before != proposal_) {
        earlier_.push_back(drag->before);
        undone_.clear();
        refit();
    }
}

bool AutorigTool::wantsKey(const QKeyEvent& event) const {
    return event.key() == Qt::Key_Escape || isEnter(event) || (event.key() == Qt::Key_Delete && upToDate());
}

void AutorigTool::key(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Delete) {
        cancel();
        remove();
    } else if (event.key() != Qt::Key_Escape) {
        create();
    } else if (drag_ || adding_) {
        cancel();
    } else {
        emit finished();
    }
}

void AutorigTool::cancel() {
    if (std::exchange(adding_, std::nullopt))
        emit changed();
    if (const auto drag = std::exchange(drag_, std::nullopt)) {
        proposal_ = drag->before;
        hovered_.reset();
        refit();
    }
}

void AutorigTool::paint(QPainter& painter) const {
    if (!upToDate())
        return;
    paintBones(painter);
    paintHandles(painter);
    paintDoubts(painter);
}

void AutorigTool::paintBones(QPainter& painter) const {
    const auto lineOf = [&](const Vec3& from, const Vec3& to) {
        const auto start = camera().project(inWorld(from));
        const auto end = camera().project(inWorld(to));
        return start && end ? std::optional(QLineF(*start, *end)) : std::nullopt;
    };
    for (const autorig::SketchJoint& joint : sketch_.joints) {
        const bool isDoubted = std::ranges::any_of(doubts_, [&](const autorig::Doubt& doubt) {
            return doubt.joint && sketch_.joints[*doubt.joint].part == joint.part;
        });
        QColor colour = joint.label ? colourOf(joint.label->part) : theme::axisColour(4);
        if (isDoubted || (selected_ && joint.part == selected_))
            colour = isDoubted ? theme::alert : theme::accent;
        if (const auto bone = lineOf(joint.position, joint.tip); bone && joint.deforms && !joint.twist)
            paintBone(painter, *bone, colour);
        if (const auto place = joint.twist ? camera().project(inWorld(joint.position)) : std::nullopt)
            paintJoint(painter, *place, theme::text, 2.5);
        if (joint.parent == Hierarchy::noParent || sketch_.joints[joint.parent].tip == joint.position || joint.twist)
            continue;
        painter.setPen(QPen(theme::faded(colour, 0.7), 1, Qt::DotLine));
        if (const auto link = lineOf(sketch_.joints[joint.parent].position, joint.position))
            painter.drawLine(*link);
    }
}

void AutorigTool::paintHandles(QPainter& painter) const {
    const bool areMarkers = proposal_.parts.empty();
    for (const Handle& handle : handles()) {
        const auto place = camera().project(handle.place);
        if (!place)
            continue;
        const bool isHovered = hovered_ && hovered_->index == handle.index && hovered_->point == handle.point;
        const bool isLarge = areMarkers || isHovered || handle.index == selected_;
        const double radius = isLarge ? 6.5 : 2;
        painter.setPen(QPen(theme::window, isLarge ? 3.5 : 2.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(*place, radius, radius);
        painter.setPen(QPen(isLarge ? theme::accent.lighter(140) : theme::text, 1.5));
        painter.setBrush(theme::faded(theme::accent, isHovered ? 0.7 : 0.25));
        painter.drawEllipse(*place, radius, radius);
    }
    if (const auto place = hovered_ ? camera().project(hovered_->place) : std::nullopt; place && hovered_ && preview_)
        paintTag(painter, *place + QPointF(14, 0),
                 translated(areMarkers ? preview_->analysis.markers()[hovered_->index].label
                                       : titleOf(proposal_.parts[hovered_->index])),
                 theme::text);
}

void AutorigTool::paintDoubts(QPainter& painter) const {
    constexpr int size = 18;
    for (const autorig::Doubt& doubt : doubts_) {
        const auto place = camera().project(inWorld(doubt.place));
        if (!place)
            continue;
        const QPointF badge = *place + QPointF(0, doubt.joint ? -size : 0);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::window);
        painter.drawEllipse(badge, size * 0.7, size * 0.7);
        theme::icon("warning").paint(&painter, QRect(badge.toPoint() - QPoint(size / 2, size / 2), QSize(size, size)));
        if (distanceBetween(badge, pointer_) > size)
            continue;
        const QString text = translated(doubt.message);
        const double room = camera().size().width() - painter.fontMetrics().horizontalAdvance(text) - size;
        paintTag(painter, {std::max(std::min(badge.x(), room), 0.0), badge.y() - 1.5 * size}, text, theme::text);
    }
}

} // namespace sinew
