#include "app/features/reference/reference_feature.h"

#include "app/features/reference/action_ids.h"
#include "app/features/reference/reference_window.h"
#include "app/features/reference/soundtrack.h"
#include "app/features/reference/video_overlay.h"
#include "app/session/text.h"
#include "app/viewport/viewport.h"
#include "app/widgets/file_dialogs.h"
#include "core/ops/aids/references.h"

namespace sinew {
namespace {

class ReferenceFeature {
    Q_DECLARE_TR_FUNCTIONS(sinew::ReferenceFeature)
};

} // namespace

void addReferenceFeature(const EditorParts& editor) {
    Session* session = editor.session;
    Viewport* viewport = editor.viewport;
    auto* sound = new Soundtrack(*session, viewport);
    auto* video = new VideoOverlay(*session, *viewport);
    viewport->addOverlay([video](QPainter& painter, const Camera& camera) { video->paint(painter, camera); });

    editor.actions->add({ids::referenceShow, ReferenceFeature::tr("References…"),
                         ReferenceFeature::tr("Pictures behind the character, and a clip's video and sound.")},
                        [editor] {
                            QWidget* window = editor.viewport->window();
                            QWidget* shown = window->findChild<ReferenceWindow*>();
                            (shown ? shown : new ReferenceWindow(*editor.session, *editor.actions, window))->show();
                        });
    editor.actions->addToggle(
        {ids::referenceLargeVideo, ReferenceFeature::tr("Video over the View"),
         ReferenceFeature::tr("Lays the clip's video over the whole view, to trace it.")},
        [video] { return video->fillsView; },
        [video, viewport](bool on) {
            video->fillsView = on;
            viewport->update();
        });
    editor.actions->addToggle(
        {ids::referenceMute, ReferenceFeature::tr("Mute Sound")}, [sound] { return sound->muted; },
        [sound](bool on) { sound->muted = on; });
    editor.actions->add(
        {ids::referenceFind, ReferenceFeature::tr("Find Missing References…"),
         translated(ops::FindReferences::info().summary)},
        [session, viewport] {
            askForFolder(viewport->window(), translated(ops::FindReferences::info().title),
                         [session](const QString& folder) {
                             session->performInBackground(ops::FindReferences{folder.toStdString()});
                         });
        },
        [session] {
            return session->committed().aids->references.empty()
                       ? ReferenceFeature::tr("The project has no references.")
                       : QString();
        });
    editor.menus->addSubmenu(Menu::View, 20, ReferenceFeature::tr("Reference"),
                             {ids::referenceShow, ids::referenceLargeVideo, ids::referenceMute, ids::referenceFind});
}

} // namespace sinew
