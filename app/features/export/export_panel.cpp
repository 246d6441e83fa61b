#include "app/features/export/export_panel.h"

#include "app/actions/action_ids.h"
#include "app/actions/choosing.h"

#include "app/actions/live_edit.h"
#include "app/features/export/action_ids.h"
#include "app/features/export/export_set_bar.h"
#include "app/features/export/problem_list.h"
#include "app/features/export/receipt_view.h"
#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "core/document/export_settings.h"
#include "core/export/engines.h"
#include "core/export/writing.h"
#include "core/ops/export/settings.h"

#include <QComboBox>
#include <QFileInfo>
#include <QTabBar>
#include <QTabWidget>

namespace sinew {
namespace {

constexpr double millimetresPerMetre = 1000;

enum Tab { ClipsTab, ModelTab, CheckTab, ReceiptTab };

struct TickedLine {
    std::string name;
    std::uint32_t id;
    bool ticked;
    std::string group;
};

QListWidget* tickList(const char* name, const QString& title) {
    auto* list = new QListWidget;
    list->setProperty("role", "inset");
    list->setObjectName(name);
    list->setAccessibleName(title);
    list->setToolTip(title);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    list->setMinimumHeight(64);

    return list;
}

/// The items stay, since one of them may be telling of its tick just now, and so that the list does not scroll.
void showLines(QListWidget& list, std::span<const TickedLine> lines) {
    const QSignalBlocker quiet(list);
    while (list.count() > std::ssize(lines))
        delete list.takeItem(list.count() - 1);
    for (int place = 0; const auto& [name, id, ticked, group] : lines) {
        QListWidgetItem* item = place < list.count() ? list.item(place) : new QListWidgetItem(&list);
        item->setText(toQString(name));
        item->setData(Qt::UserRole, id);
        item->setData(Qt::UserRole + 1, toQString(group));
        item->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
        ++place;
    }
}

/// The first widget takes all the spare height.
QWidget* listAbove(std::initializer_list<QWidget*> widgets) {
    QWidget* holder = column(widgets);
    qobject_cast<QBoxLayout*>(holder->layout())->setStretch(0, 1);
    return holder;
}

QWidget* page(QWidget* content) {
    content->layout()->setContentsMargins(0, 8, 0, 0);
    return content;
}

} // namespace

FieldForm::Row toleranceRow(const QString& name) {
    return {
        "tolerance",
        ExportPanel::tr(
            "How far the skin may stray in the engine, in millimetres. Empty is 0.1 mm for a 2 m character, or 2 mm in an engine that samples its clips."),
        {3, 0.005, 0.001, 1000, ExportPanel::tr(" mm"), true},
        ExportPanel::tr("Tolerance"),
        name,
        ExportPanel::tr("By size"),
        millimetresPerMetre};
}

ExportPanel::ExportPanel(Session& session, const ActionRegistry& actions)
    : session_(&session), rootMotionTitle_(plainLabel()),
      meshes_(tickList("exportedMeshes", tr("The ticked meshes are exported."))),
      clips_(tickList("exportedClips", tr("The ticked clips are exported."))), clipsNote_(hintLabel()),
      verdict_(hintLabel()), problems_(new ProblemList(session)), receipt_(new ReceiptView(session)),
      tabs_(new QTabWidget), destination_(hintLabel()) {
    const auto scrollingPage = [](QWidget* content) {
        QWidget* area = scrolling(content);
        page(content);
        return area;
    };
    connect(meshes_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        ops::SetExport change;
        (item->checkState() == Qt::Checked ? change.includeMeshes : change.excludeMeshes)
            .emplace_back(NodeId{item->data(Qt::UserRole).toUInt()});
        if (!session_->perform(change))
            listMeshes();
    });
    verdict_->setObjectName("verdict");
    tabs_->tabBar()->setObjectName("exportTabs");
    tabs_->tabBar()->setAccessibleName(tr("Pages"));
    tabs_->tabBar()->setFocusPolicy(Qt::TabFocus);
    tabs_->addTab(scrollingPage(makeClipsTab()), tr("Clips"));
    tabs_->addTab(scrollingPage(makeModelTab()), tr("Model"));
    tabs_->addTab(scrollingPage(column({verdict_, problems_, nullptr})), tr("Check"));
    tabs_->addTab(scrollingPage(receipt_), tr("Receipt"));
    destination_->setWordWrap(false);
    destination_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(new ExportSetBar(session));
    layout->addWidget(makeCharacterChoice());
    layout->addWidget(makeChoices());
    layout->addWidget(tabs_, 1);
    layout->addWidget(destination_);
    layout->addWidget(buttonRow({primary(textButton(actions[ids::fileExport])), textButton(actions[ids::exportAs])}));

    checkTimer_.setSingleShot(true);
    connect(&checkTimer_, &QTimer::timeout, this, &ExportPanel::check);
    connect(session_, &Session::stepChanged, this, &ExportPanel::refresh);
    refresh();
}

QWidget* ExportPanel::makeCharacterChoice() {
    QComboBox* choice =
        comboBox(tr("The character to export, with its own part of every clip"), {}, 0, [this](int index) {
            session_->perform(index == 0
                                  ? ops::SetExport{.allCharacters = true}
                                  : ops::SetExport{.characters = {session_->committed().characters.at(index - 1).id}});
        });
    choice->setObjectName("exportedCharacter");
    choice->hide();
    connect(session_, &Session::stepChanged, choice, [this, choice] {
        const Document& document = session_->committed();
        choice->clear();
        choice->addItem(tr("All characters"));
        for (const Character& character : document.characters) {
            choice->addItem(toQString(character.name));
            if (document.exportSettings->shown().characters == std::vector{character.id})
                choice->setCurrentIndex(choice->count() - 1);
        }
        choice->setVisible(document.characters.size() > 1);
    });
    return choice;
}

QWidget* ExportPanel::makeChoices() {
    return new FieldForm(
        *session_, ops::SetExport(),
        {{.field = "preset",
          .tip = tr("Applies what the engine needs: its format, influences, kind of keys, root and names."),
          .name = "engine"},
         {.field = "root-motion",
          .tip = tr(
              "What becomes of the travel over the ground: it stays, goes to a root bone for the engine to apply, or is removed so that clips play on the spot."),
          .name = "rootMotion"},
         toleranceRow("exportTolerance"),
         {"bake-fps",
          tr("Writes a linear key on every frame, in frames a second. Empty fits the curves, or finds the lowest rate, to the tolerance."),
          {0, 0.2, 1, 1000, tr(" fps"), true},
          tr("Bake frames"),
          "bakeRate",
          tr("As needed")}},
        [this] {
            const ExportSet& now = session_->document().exportSettings->shown();
            return FieldForm::Subject{
                ops::SetExport(), ops::SetExport{now.preset, now.tolerance, now.bakeFramesPerSecond, now.rootMotion}};
        });
}

QWidget* ExportPanel::makeModelTab() {
    modelChoices_ = new FieldForm(
        *session_, ops::SetExport(),
        {{.field = "humanoid-names",
          .tip =
              tr("Gives the joints the names that the engine's retargeting looks for, in the file only. For Unreal it "
                 "also adds the mannequin's other joints."),
          .label = tr("Rename a humanoid for the engine")},
         {.field = "mannequin-axes",
          .tip = tr("Turns the joints' axes as the mannequin's are, in the file only. Nothing moves."),
          .label = tr("With the mannequin's axes")},
         {.field = "humanoid-rig",
          .tip = tr("Sets up Godot's bone map or Unity's avatar, so that other humanoids can play the clips."),
          .label = tr("Import as a humanoid")},
         {.field = "import-settings",
          .tip = tr("Writes what the engine's importer needs to play the file as it plays here, with its loops, events "
                    "and root motion."),
          .label = tr("Write import settings")}},
        [this] {
            const ExportSet& now = session_->document().exportSettings->shown();
            return FieldForm::Subject{ops::SetExport(), ops::SetExport{.humanoidNames = now.humanoidNames,
                                                                       .mannequinAxes = now.mannequinAxes,
                                                                       .humanoidRig = now.humanoidRig,
                                                                       .importSettings = now.importSettings}};
        });
    return listAbove({meshes_, modelChoices_});
}

QWidget* ExportPanel::makeClipRootMotion() {
    rootMotionTitle_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* form = new FieldForm(
        *session_, ops::SetRootMotion(),
        {{.field = "travel",
          .tip = tr("What becomes of this clip's way over the floor. The default is the choice above.")},
         {.field = "height",
          .tip = tr("What becomes of its rise, as in a jump or a climb. By default it stays as it is.")},
         {.field = "heading",
          .tip = tr("What becomes of its turn about the vertical. The default is the choice above.")}},
        [this]() -> std::optional<FieldForm::Subject> {
            const Clip* clip = session_->clip();
            if (clip == nullptr)
                return std::nullopt;
            const std::size_t count = session_->selectedClips().size();
            rootMotionTitle_->setText(count > 1 ? tr("Root motion of %L1 clips").arg(count)
                                                : tr("Root motion of “%1”").arg(toQString(clip->name)));
            const auto& [travel, height, heading] = clip->rootMotion;
            return FieldForm::Subject{session_->forSelectedClips(ops::SetRootMotion{clip->id}),
                                      ops::SetRootMotion{clip->id, ops::clipChoiceOf(travel), ops::clipChoiceOf(height),
                                                         ops::clipChoiceOf(heading)}};
        });
    form->insert(0, {}, rootMotionTitle_);
    form->insert(4, tr("Additive"), makeAdditiveChoice());
    return form;
}

QWidget* ExportPanel::makeAdditiveChoice() {
    // Under the three fixed choices come the clips, each for its first frame.
    enum Item { Whole, OwnStart, OwnFrame };
    auto* box = new SearchBox(
        tr("Exports the clip as its difference from a pose, for the engine to add to other motion. Another clip stands for its first frame."),
        [this](int index) {
            ops::SetAdditive change{session_->clipId(), index != Whole};
            if (index == OwnFrame)
                change.time = session_->snapped(session_->time());
            else if (index > OwnFrame)
                change.base = session_->committed().clips.at(index - OwnFrame - 1)->id;
            session_->perform(session_->forSelectedClips(change));
        });
    box->setObjectName("additive");
    connect(session_, &Session::modeChanged, box, [this, box] {
        const Document& document = session_->committed();
        const auto found = document.exportSettings->additive.find(session_->clipId());
        box->clear();
        box->addItems({tr("No"), tr("To its first frame"), tr("To this frame")});
        addClips(*box, document);
        if (found == document.exportSettings->additive.end())
            return;
        const Clip& base = document.clip(found->second.clip);
        if (found->second.time != base.start) {
            box->setItemText(OwnFrame, tr("To frame %L1").arg(std::round(found->second.time * base.framesPerSecond)));
            box->setCurrentIndex(OwnFrame);
        } else {
            box->setCurrentIndex(base.id == found->first ? static_cast<int>(OwnStart) : box->findData(base.id.value));
        }
    });
    return box;
}

void ExportPanel::takeClipTicks() {
    ops::SetExport change;
    const std::vector<ClipId>& leftOut = session_->committed().exportSettings->shown().leftOut;
    for (int place = 0; place < clips_->count(); ++place) {
        const ClipId clip{clips_->item(place)->data(Qt::UserRole).toUInt()};
        if (const bool ticked = clips_->item(place)->checkState() == Qt::Checked;
            ticked == (std::ranges::count(leftOut, clip) > 0))
            (ticked ? change.include : change.exclude).emplace_back(clip);
    }
    if (!session_->perform(change))
        listClips();
}

QWidget* ExportPanel::makeClipsTab() {
    motionAlone_ = checkBox(tr("Motion alone"),
                            tr("Writes the model once, and only the skeleton and the motion into each clip's file."),
                            false, [this](bool on) { session_->perform(ops::SetExport{.meshesInClipFiles = !on}); });
    motionAlone_->setObjectName("motionAlone");
    filePerClip_ = checkBox(tr("A file each"), tr("Writes one file for each clip, named after it."), false,
                            [this](bool on) { session_->perform(ops::SetExport{.filePerClip = on}); });
    filePerClip_->setObjectName("filePerClip");
    const auto ticker = [this](const QString& text, const QString& tip, bool ticked) {
        return pushButton(text, tip, [this, ticked] {
            tickListed(*clips_, ticked);
            takeClipTicks();
        });
    };
    QLineEdit* search = searchableTicks(*clips_, tr("Search clips"), [this] { takeClipTicks(); });
    return listAbove({column({search, clips_}, 3), clipsNote_,
                      buttonRow({filePerClip_, ticker(tr("All"), tr("Ticks every clip that is listed."), true),
                                 ticker(tr("None"), tr("Unticks every clip that is listed."), false)}),
                      motionAlone_, makeClipRootMotion()});
}

void ExportPanel::refresh() {
    const ExportSet& settings = session_->committed().exportSettings->shown();
    const Importer* importer = importerOf(settings.preset, "any." + usualExtension(settings.preset));
    filePerClip_->setChecked(settings.filePerClip);
    motionAlone_->setChecked(!settings.meshesInClipFiles);
    motionAlone_->setVisible(settings.filePerClip);
    modelChoices_->setFieldVisible("mannequin-axes", settings.preset == ExportPreset::Unreal && settings.humanoidNames);
    modelChoices_->setFieldVisible("humanoid-rig", hasHumanoidRig(settings.preset));
    modelChoices_->setFieldVisible("import-settings", importer != nullptr && importer->settingsFor != nullptr);
    destination_->setText(tr("To %1").arg(QFileInfo(toQString(settings.file)).fileName()));
    destination_->setToolTip(plainToolTip(toQString(settings.file)));
    destination_->setVisible(!settings.file.empty());
    listClips();
    listMeshes();
    if (isVisible())
        checkTimer_.start();
}

void ExportPanel::listMeshes() {
    const Document& document = session_->committed();
    const ExportSet& set = document.exportSettings->shown();
    const std::vector<NodeId> leftOut = meshesLeftOut(document, set);
    std::vector<TickedLine> lines;
    for (const Node& node : *document.nodes)
        if (document.findMesh(node.id) != nullptr &&
            (set.characters.empty() || std::ranges::count(set.characters, node.character) > 0))
            lines.push_back({node.name, node.id.value, std::ranges::count(leftOut, node.id) == 0});
    showLines(*meshes_, lines);
}

void ExportPanel::listClips() {
    const Document& document = session_->committed();
    const std::vector<ClipId>& leftOut = document.exportSettings->shown().leftOut;
    std::vector<TickedLine> lines;
    lines.reserve(document.clips.size());
    for (const Shared<Clip>& clip : document.clips)
        lines.push_back({clip->name, clip->id.value, std::ranges::count(leftOut, clip->id) == 0, clip->group});
    showLines(*clips_, lines);
    QStringList notes;
    if (document.clips.empty())
        notes << tr("There are no clips yet; the model and its skeleton are exported alone.");
    else if (leftOut.size() == document.clips.size())
        notes << tr("The model and its skeleton are exported alone.");
    if (!document.heldPose->empty())
        notes << tr("The unkeyed pose is not exported.");
    clipsNote_->setText(notes.join(' '));
    clipsNote_->setVisible(!notes.isEmpty());
}

void ExportPanel::check() {
    const Document document = session_->committed();
    const auto problems = std::make_shared<std::vector<ops::ExportProblem>>();
    const Jobs::Outcome outcome =
        session_->jobs().await(tr("Checking for the engine"), [problems, document](Report&, const Progress&) {
            *problems = ops::checkExport(document, savedExportOptions(document));
        });
    const std::optional<QString>& failure = outcome.failure;
    const std::vector<ops::ExportProblem> found = failure ? std::vector<ops::ExportProblem>() : *problems;
    const QString engine = translated(engineOf(document.exportSettings->shown().preset).name);
    const auto faults = std::ranges::count(found, ops::Gravity::Fault, &ops::ExportProblem::gravity);
    verdict_->setText(failure.value_or(document.nodes->empty() ? tr("Open or build something first.")
                                                               : tr("Ready for %1.").arg(engine)));
    verdict_->setVisible(faults == 0);
    tabs_->setTabText(CheckTab, found.empty() ? tr("Check") : tr("Check (%L1)").arg(found.size()));
    tabs_->setTabIcon(CheckTab, faults > 0 ? theme::icon("warning") : QIcon());
    problems_->list(found);
}

void ExportPanel::showReceipts(const std::vector<Receipt>& receipts) {
    receipt_->present(receipts);
    tabs_->setCurrentIndex(ReceiptTab);
}

void ExportPanel::showEvent(QShowEvent* /*event*/) {
    checkTimer_.start();
}

} // namespace sinew
