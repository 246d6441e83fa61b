#include "app/shell/recipe_commands.h"

#include "app/actions/action_ids.h"
#include "app/actions/field_form.h"
#include "app/actions/operation_dialog.h"
#include "app/session/text.h"
#include "app/shell/action_ids.h"
#include "app/widgets/file_dialogs.h"
#include "core/io/delivery.h"
#include "core/ops/recording.h"

#include <QDir>

namespace sinew {

RecipeCommands::RecipeCommands(Session& session, ActionRegistry& actions, const ProjectFile& file, QWidget& window)
    : session_(&session), file_(&file), window_(&window), recorder_(session) {
    actions.add(
        {ids::editAdjust, tr("Adjust Last Edit…"), tr("Does the last edit again with other values."), "F9", "adjust"},
        [this] {
            if (!session_->jobs().refuseIfBusy())
                OperationDialog::adjustLast(*session_, window_);
        },
        [this] {
            const Operation* last = session_->lastOperation();
            if (!last)
                return tr("Make an edit first.");
            return FieldForm::hasControls(Operation(*last).fields()) ? QString() : tr("The last edit has no values.");
        });
    actions.addToggle(
        {ids::recipeRecord,
         tr("Record Recipe"),
         tr("Records your edits, to repeat them on other files. Turn it off to save them."),
         {},
         "record"},
        [this] { return recorder_.recording(); },
        [this](bool on) {
            if (on)
                recorder_.start();
            else
                finishRecording();
        });
    actions.add(
        {ids::recipeDiscard, tr("Discard Recording"), tr("Stops recording without saving. The edits stay.")},
        [this] { recorder_.stop(); },
        [this] { return recorder_.recording() ? QString() : tr("Nothing is being recorded."); });
    actions.add({ids::recipeRun, tr("Run Recipe…"), tr("Repeats recorded edits on this project, as one undo step.")},
                [this] { run(); });
    connect(&recorder_, &Recorder::changed, &actions, [&actions] {
        actions.refresh(ids::recipeRecord);
        actions.refresh(ids::recipeDiscard);
    });
}

void RecipeCommands::finishRecording() {
    if (recorder_.stepCount() == 0) {
        recorder_.stop();
        return;
    }
    // It goes on until the file is written, so that a cancelled dialog or a full disk loses nothing.
    askForNewFile(window_, {tr("Save Recipe"), {tr("Recipes (*.json)")}, file_->suggestedPath("json")},
                  [this](const QString& path) {
                      Report report;
                      const auto failure = failureOf(
                          [&] { deliverFile(toPath(path), bytesOf(recipeToJson(recorder_.recipe())), report); });
                      session_->log().add(failure ? Severity::Failure : Severity::Note,
                                          failure.value_or(tr("Saved %1.").arg(QDir::toNativeSeparators(path))));
                      session_->log().add(report);
                      if (!failure)
                          recorder_.stop();
                  });
}

void RecipeCommands::run() {
    askForFile(window_, {tr("Run Recipe"), {tr("Recipes (*.json)")}, QFileInfo(file_->suggestedPath("json")).path()},
               [this](const QString& path) {
                   const auto recipe = std::make_shared<Recipe>();
                   session_->jobs().start(
                       tr("Reading %1").arg(QFileInfo(path).fileName()),
                       [recipe, path](Report&, const Progress&) { *recipe = readRecipe(toPath(path)); },
                       [this, recipe] { session_->performInBackground(ops::Replay{*recipe}); }, Jobs::Effects::None);
               });
}

} // namespace sinew
