#include "tests/app/tour.h"

#include "app/features/animate/action_ids.h"
#include "app/features/capture/action_ids.h"
#include "app/features/export/action_ids.h"
#include "app/features/scene/action_ids.h"
#include "app/features/synthesis/action_ids.h"
#include "app/features/synthesis/library_window.h"
#include "app/panels/tool_frame.h"
#include "app/session/preferences.h"
#include "app/shell/action_ids.h"
#include "core/document/physics.h"
#include "core/ops/keying/whole_clips.h"
#include "core/ops/physics/balls.h"
#include "core/ops/posing/layers.h"

#include <QDialog>
#include <QTabBar>

namespace sinew::test {

std::vector<QWidget*> Tour::visibleIn(QWidget& top) {
    std::vector<QWidget*> shown;
    std::ranges::copy_if(top.findChildren<QWidget*>(), std::back_inserter(shown),
                         [&](const QWidget* each) { return each->isVisible() && each->window() == &top; });
    return shown;
}

std::string Tour::describe(const QWidget& widget) {
    return QStringList{widget.metaObject()->className(), widget.objectName(), widget.property("text").toString(),
                       widget.property("currentText").toString(), widget.toolTip().left(60)}
        .join(' ')
        .toStdString();
}

void Tour::visitPages(const Visit& visit, const QString& place, std::set<QTabBar*> turned) {
    settle();
    visit(window, place);
    std::vector<QTabBar*> bars;
    for (QWidget* each : visibleIn(window))
        if (auto* bar = qobject_cast<QTabBar*>(each);
            bar != nullptr && bar->objectName() != "workspaces" && turned.insert(bar).second)
            bars.push_back(bar);
    for (QTabBar* bar : bars) {
        for (int index = 1; index < bar->count(); ++index) {
            bar->setCurrentIndex(index);
            visitPages(visit,
                       place + "-" + bar->parentWidget()->objectName() +
                           bar->objectName().remove("qt_tabwidget_tabbar") + QString::number(index),
                       turned);
        }
        bar->setCurrentIndex(0);
    }
}

void Tour::visitDialogs(const Visit& visit) {
    for (const ActionId id : {ids::helpShortcuts, ids::editPreferences, ids::clipChangeRetime,
                              ids::captureSpliceLoopOptions, ids::exportPlayblast, ids::sceneStand, ids::sceneBox}) {
        session().setWorkspace(Workspace::Rig);
        window.registry()[id]->trigger();
        auto& dialog = widget<QDialog>();
        visit(dialog, window.registry()[id]->objectName());
        dialog.reject();
    }
    window.registry()[ids::synthesisLibraryAll]->trigger();
    window.registry()[ids::synthesisLibraryShow]->trigger();
    auto& library = widget<LibraryWindow>();
    ASSERT_TRUE(QTest::qWaitFor([&] { return library.shown().library != nullptr; }, 120'000));
    for (int view = 0; view < 3; ++view) {
        widget<QTabBar>("libraryViews").setCurrentIndex(view);
        settle();
        visit(library, "library" + QString::number(view));
    }
}

void Tour::visitEverything(const Visit& visit) {
    preferences::addRecentFile(QString::fromStdString(folder.write("knight.glb", "").string()));
    window.showStartScreen();
    settle();
    visit(window, "start");
    window.openSample(Sample::BareCharacter);
    settle();
    visit(window, "checklist");

    // With one of everything, so that every form has something to show.
    window.openSample(Sample::RiggedCharacter);
    settle();
    const ClipId clip = session().clipId();
    ASSERT_TRUE(session().perform(ops::AddEvent{clip, "Blink", 0.5}));
    ASSERT_TRUE(session().perform(ops::AddLayer{clip, "Fix"}));
    session().setLayer(session().clip()->layers[0].keys->id);
    const NodeId spring = document().physics->springs.begin()->first;
    for (int index = 0; index <= static_cast<int>(Workspace::Export); ++index) {
        session().setWorkspace(static_cast<Workspace>(index));
        session().select({spring});
        const QString place = "workspace" + QString::number(index);
        visitPages(visit, place, {});
        for (QAction* tool : window.findChild<ToolFrame*>()->tools()) {
            tool->trigger();
            settle();
            visit(window, place + "-" + tool->objectName());
        }
    }
    session().setWorkspace(Workspace::Animate);
    ASSERT_TRUE(session().perform(ops::AddBall{0.05, Vec3(0, 1, 1), clip, 0}));
    visitPages(visit, "ball", {});
    visitDialogs(visit);
}

} // namespace sinew::test
