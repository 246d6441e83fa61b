#include "app/features/synthesis/library_cache.h"

#include "core/edit/library_takes.h"

namespace sinew {

PreparedLibrary::PreparedLibrary(const Document& document, Report& report, const Progress& progress)
    : poses(poseDatabaseOf(document, report, progress)), coverage(poses), similarity(poses),
      candidates(similarity.findTransitions(progress)) {}

LibraryCache::LibraryCache(Session& session, QObject* parent)
    : QObject(parent), session_(&session), jobs_(session.log()) {
    connect(session_, &Session::documentReplaced, this, [this] {
        source_.reset();
        prepared_.reset();
    });
}

bool LibraryCache::isCurrent() const {
    return source_ && haveSameTakes(*source_, session_->committed());
}

QString LibraryCache::obstacle() const {
    if (session_->committed().motionLibrary->clips.empty())
        return tr("Choose the library's clips first.");
    if (isCurrent())
        return failure_;
    return jobs_.busy() ? tr("Reading the takes…") : QString();
}

void LibraryCache::request() {
    if (isCurrent() || jobs_.busy() || session_->committed().motionLibrary->clips.empty())
        return;
    struct Outcome {
        Document source;
        std::shared_ptr<const PreparedLibrary> prepared;
        QString failure;
    };
    const auto outcome = std::make_shared<Outcome>(Outcome{session_->committed()});
    jobs_.start(
        tr("Reading the takes"),
        [outcome](Report& report, const Progress& progress) {
            outcome->failure = failureOf([&] {
                                   outcome->prepared =
                                       std::make_shared<PreparedLibrary>(outcome->source, report, progress);
                               }).value_or(QString());
            progress.reach(1); // being cancelled is no fault of the takes
        },
        [this, outcome] {
            source_ = outcome->source;
            prepared_ = outcome->prepared;
            failure_ = outcome->failure;
            emit finished();
        });
}

} // namespace sinew
