#include "app/features/shapes/shapes_feature.h"

#include "app/actions/live_edit.h"
#include "app/features/shapes/action_ids.h"
#include "app/features/shapes/driver_dialog.h"
#include "app/features/shapes/driver_panel.h"
#include "app/features/shapes/face_board.h"
#include "app/features/shapes/sculpt_tool.h"
#include "app/features/shapes/shape_tree.h"
#include "app/files/file_commands.h"
#include "app/session/text.h"
#include "app/tools/tool_box.h"
#include "app/viewport/viewport.h"
#include "app/widgets/controls.h"
#include "app/widgets/file_dialogs.h"
#include "app/widgets/theme.h"
#include "core/edit/shape_edit.h"
#include "core/ops/shapes/borrowing.h"
#include "core/ops/shapes/face_controls.h"
#include "core/ops/shapes/shape_list.h"
#include "core/ops/together.h"

#include <QMenu>
#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

namespace sinew {
namespace {

class ShapesFeature {
    Q_DECLARE_TR_FUNCTIONS(sinew::ShapesFeature)

public:
    explicit ShapesFeature(const EditorParts& editor);

    void addListActions() const;
    void addBorrowing() const;
    void addSculpting() const;
    void addDriving() const;
    void addMenus() const;
    QWidget* makePage() const;

private:
    static Menus::Items editingItems();
    static Menus::Items borrowingItems();
    QWidget* makeList() const;
    std::vector<NodeRef> selectedMeshes() const;
    std::vector<std::string> names() const { return shapeNames(session_->committed(), session_->character().id); }
    Precondition needsMesh() const;
    Precondition needsShapes() const;
    Precondition needsChoice() const;

    EditorParts editor_;
    Session* session_;
    ShapeChoice* choice_;
};

ShapesFeature::ShapesFeature(const EditorParts& editor)
    : editor_(editor), session_(editor.session), choice_(new ShapeChoice(*editor.session)) {
    choice_->setParent(editor.viewport);
    choice_->whenChanged(editor.actions, [actions = editor.actions] { actions->refresh(); });
    // A shape that an edit has just made is the one to go on with.
    QObject::connect(
        session_, &Session::performed, choice_, [session = session_, choice = choice_](const Operation& done) {
            if (!done.as<ops::NewShape>() && !done.as<ops::RenameShape>() && !done.as<ops::DuplicateShape>() &&
                !done.as<ops::MirrorShape>() && !done.as<ops::SplitShape>() && !done.as<ops::ShapeFromMesh>())
                return;
            const History& history = session->history();
            choice->chooseAllBut(shapeNames(history.steps()[history.position() - 1].document, session->character().id));
        });
}

std::vector<NodeRef> ShapesFeature::selectedMeshes() const {
    std::vector<NodeRef> meshes = session_->selectionRefs();
    std::erase_if(meshes, [&](const NodeRef& node) { return session_->committed().findMesh(node.id) == nullptr; });
    return meshes;
}

Precondition ShapesFeature::needsMesh() const {
    return [session = session_] {
        return meshesOf(session->committed(), session->character().id).empty() ? tr("Open or import a mesh first.")
                                                                               : QString();
    };
}

Precondition ShapesFeature::needsShapes() const {
    return [self = *this] { return self.names().empty() ? tr("The character has no shapes yet.") : QString(); };
}

Precondition ShapesFeature::needsChoice() const {
    return [choice = choice_] {
        return choice->names().empty() ? tr("Choose a shape in the Shapes panel first.") : QString();
    };
}

void ShapesFeature::addListActions() const {
    using enum Invoke;
    const ShapeChoice* choice = choice_;
    editor_.actions->add(
        {ids::shapesNew, tr("New Shape"), translated(ops::NewShape::info().summary), {}, "add"},
        [self = *this] {
            if (self.session_->perform(ops::NewShape{tr("Shape").toStdString(), self.selectedMeshes()}))
                self.editor_.tools->choose(ids::toolSculpt);
        },
        needsMesh());
    editor_.addOperation(
        {ids::shapesRename, tr("Rename Shape…")},
        [choice] { return ops::RenameShape{choice->active(), choice->active()}; }, WithDialog, needsChoice());
    editor_.addOperation(
        {ids::shapesGroup, tr("Group Shapes…")}, [choice] { return ops::GroupShapes{choice->names()}; }, WithDialog,
        needsChoice());
    editor_.addOperation(
        {ids::shapesDuplicate, tr("Duplicate Shape")}, [choice] { return ops::DuplicateShape{choice->active()}; },
        Directly, needsChoice());
    editor_.addOperation(
        {ids::shapesMirror, tr("Mirror Shape"), {}, {}, "mirror"},
        [choice] { return ops::MirrorShape{choice->active()}; }, Directly, needsChoice());
    editor_.addOperation(
        {ids::shapesSplit, tr("Split into Left and Right")}, [choice] { return ops::SplitShape{choice->active()}; },
        Directly, needsChoice());
    editor_.addOperation(
        {ids::shapesDelete, tr("Delete Shapes"), {}, {}, "remove"},
        [choice] { return ops::DeleteShapes{choice->names()}; }, Directly, needsChoice());
    editor_.addOperation(
        {ids::shapesReset, tr("Reset Shapes"),
         tr("Sets every slider that is raised back to 0. In a clip, that makes keys.")},
        [session = session_] {
            ops::SetShapes reset{.amounts = {0}, .clip = session->destination().clip, .time = session->time()};
            for (const auto& [name, slider] : slidersOf(*session))
                if (slider.shown != slider.driven)
                    reset.shapes.push_back(name);
            return reset.shapes.empty() ? Operation(ops::Together()) : Operation(reset);
        },
        Directly, needsShapes());
}

void ShapesFeature::addBorrowing() const {
    const ShapesFeature self = *this;
    const auto fromFile = [self](const ActionSpec& spec,
                                 const std::function<Operation(std::string, ImportOptions)>& make) {
        const auto chosen = [self, make](const QString& path) {
            self.editor_.files->withImportOptions(path, [self, make, path](const ImportOptions& options) {
                self.session_->performInBackground(make(toPath(path).string(), options));
            });
        };
        self.editor_.actions->add(
            spec,
            [self, chosen, title = QString(spec.text).remove(u'…')] { self.editor_.files->askForModel(title, chosen); },
            self.needsMesh());
    };
    fromFile({ids::shapesFromCopyFile, tr("Shape from File…"), translated(ops::ShapeFromMesh::info().summary)},
             [self](std::string file, ImportOptions options) {
                 return ops::ShapeFromMesh{
                     .file = std::move(file), .meshes = self.selectedMeshes(), .options = std::move(options)};
             });
    fromFile(
        {ids::shapesTransferFile, tr("Transfer Shapes from File…"), translated(ops::TransferShapes::info().summary)},
        [self](std::string file, ImportOptions options) {
            return ops::TransferShapes{
                .file = std::move(file), .to = self.selectedMeshes(), .options = std::move(options)};
        });

    Session* session = session_;
    const Precondition needsPair = [session, needs = editor_.needs()] {
        return session->selection().size() > 1
                   ? needs.meshes()()
                   : tr("Select the meshes that take, then Shift+click the one that gives.");
    };
    editor_.addOperation(
        {ids::shapesFromCopy, tr("Shape from Mesh"),
         tr("Makes a shape of how the mesh selected last, a remodelled copy, differs from the first.")},
        [session] {
            return ops::ShapeFromMesh{.from = session->selection().back(), .meshes = session->selectionBeforeActive()};
        },
        Invoke::Directly, needsPair);
    editor_.addOperation(
        {ids::shapesTransfer, tr("Transfer Shapes"),
         tr("Gives the selected meshes, such as clothes, the shapes of the mesh selected last.")},
        [session] {
            return ops::TransferShapes{.from = {session->selection().back()}, .to = session->selectionBeforeActive()};
        },
        Invoke::Directly, needsPair);

    const auto importCurves = [session](const QString& path) {
        session->performInBackground(ops::ImportShapeCurves{toPath(path).string()},
                                     [session] { session->setWorkspace(Workspace::Animate); });
    };
    editor_.actions->add(
        {ids::shapesImportCurves, tr("Import Shape Animation…"), translated(ops::ImportShapeCurves::info().summary)},
        [importCurves, files = editor_.files] {
            askForFile(files->window(),
                       {translated(ops::ImportShapeCurves::info().title),
                        {tr("Tables (*.csv *.tsv *.txt)"), tr("All files (*)")}},
                       importCurves);
        },
        needsShapes());
}

void ShapesFeature::addSculpting() const {
    editor_.tools->add(new SculptTool(*session_, editor_.viewport->camera(), *choice_),
                       {ids::toolSculpt, tr("Sculpt"),
                        tr("Sculpt the chosen shape or, on a posed mesh, a corrective for that pose."), "Shift+S",
                        "sculpt"},
                       {Workspace::Skin, Workspace::Animate});
    editor_.actions->add(
        {ids::shapesCorrective, tr("Sculpt Corrective"),
         tr("Mends how this pose looks. What you sculpt shows whenever the joints there bend this way.")},
        [self = *this] {
            self.choice_->choose({});
            self.editor_.tools->choose(ids::toolSculpt);
        },
        [session = session_] {
            const bool isPosed = session->moment().withHeldPose &&
                                 (session->clip() != nullptr || !session->committed().heldPose->empty());
            return isPosed ? QString() : tr("Pose a joint in the Skin or Animate workspace first.");
        });
}

void ShapesFeature::addDriving() const {
    editor_.actions->add(
        {ids::driverAdd, tr("Add Driver…"), translated(ops::AddDriver::info().summary)},
        [self = *this] {
            (new DriverDialog(*self.session_, self.choice_->active(), self.editor_.viewport->window()))->open();
        },
        [session = session_] {
            return session->committed().nodes->empty() ? tr("Open or import a mesh first.") : QString();
        });
    editor_.addOperation(
        {ids::faceControls, tr("Add Face Controls…")}, [] { return ops::AddFaceControls(); }, Invoke::WithDialog,
        needsMesh());
}

Menus::Items ShapesFeature::editingItems() {
    return {ids::shapesRename, ids::shapesDuplicate, ids::shapesMirror,
            ids::shapesSplit,  ids::shapesGroup,     ids::shapesDelete};
}

Menus::Items ShapesFeature::borrowingItems() {
    return {ids::shapesFromCopy, ids::shapesFromCopyFile, ids::shapesTransfer, ids::shapesTransferFile,
            ids::shapesImportCurves};
}

void ShapesFeature::addMenus() const {
    Menus::Items items{ids::shapesNew, ids::toolSculpt, ids::shapesCorrective, ids::shapesReset};
    for (const Menus::Items& section :
         {editingItems(), borrowingItems(), Menus::Items{ids::driverAdd, ids::faceControls}}) {
        items.push_back(Menus::separator);
        items.insert(items.end(), section.begin(), section.end());
    }
    for (const Menu menu : {Menu::Weights, Menu::Animate})
        editor_.menus->addSubmenu(menu, 20, tr("Shapes"), items);
}

QWidget* ShapesFeature::makeList() const {
    const ActionRegistry& actions = *editor_.actions;
    auto* tree = new ShapeTree(*session_, *choice_);
    QLineEdit* search = searchField(tr("Find a shape"), [tree](const QString& words) { tree->search(words); });
    search->setObjectName("shapeSearch");
    search->setToolTip(tr("Shows only the shapes whose name or group holds this text."));
    QObject::connect(session_, &Session::documentReplaced, search, &QLineEdit::clear);

    auto* menu = new QMenu(tree);
    menu->setToolTipsVisible(true);
    for (const Menus::Items& section :
         {editingItems(), borrowingItems(), Menus::Items{ids::driverAdd, ids::shapesReset}}) {
        menu->addSeparator();
        for (const ActionId id : section)
            menu->addAction(actions[id]);
    }
    tree->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(tree, &QWidget::customContextMenuRequested, menu,
                     [tree, menu](QPoint place) { menu->popup(tree->viewport()->mapToGlobal(place)); });
    auto* more = new QAction(theme::icon("chevron-down"), tr("More for shapes"), tree);
    QToolButton* moreButton = iconButton(more);
    QObject::connect(more, &QAction::triggered, menu,
                     [moreButton, menu] { menu->popup(moreButton->mapToGlobal(moreButton->rect().bottomLeft())); });

    QLabel* hint =
        hintLabel(tr("There are no shapes yet. Add one and sculpt it, or pose a joint and sculpt a corrective."));
    QWidget* page = column(
        {row({search, iconButton(actions[ids::shapesNew]), iconButton(actions[ids::shapesMirror]),
              iconButton(actions[ids::shapesDelete]), moreButton},
             1),
         hint, tree, buttonRow({textButton(actions[ids::shapesCorrective]), textButton(actions[ids::shapesReset])})});
    page->layout()->setContentsMargins(8, 6, 8, 6);
    static_cast<QVBoxLayout*>(page->layout())->setStretchFactor(tree, 1);
    followSession(*session_, hint, [self = *this, hint] { hint->setVisible(self.names().empty()); });
    return page;
}

QWidget* ShapesFeature::makePage() const {
    const ActionRegistry& actions = *editor_.actions;
    auto* board = new FaceBoard(*session_);
    QWidget* face = column({board, textButton(actions[ids::faceControls])});
    static_cast<QVBoxLayout*>(face->layout())->setStretchFactor(board, 1);

    auto* tabs = new QTabWidget;
    tabs->tabBar()->setObjectName("shapeTabs");
    tabs->tabBar()->setAccessibleName(tr("Pages"));
    tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
    tabs->addTab(makeList(), tr("Sliders"));
    tabs->addTab(scrolling(face), tr("Face"));
    tabs->addTab(scrolling(new DriverPanel(*session_, *choice_, actions[ids::driverAdd])), tr("Drivers"));
    return tabs;
}

} // namespace

void addShapesFeature(const EditorParts& editor) {
    const ShapesFeature feature(editor);
    feature.addListActions();
    feature.addBorrowing();
    feature.addSculpting();
    feature.addDriving();
    feature.addMenus();
    for (const Workspace workspace : {Workspace::Skin, Workspace::Animate})
        editor.panels->add(workspace, feature.makePage(), ShapesFeature::tr("Shapes"));
}

} // namespace sinew
