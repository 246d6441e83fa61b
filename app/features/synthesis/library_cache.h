#pragma once

#include "app/session/session.h"
#include "core/motion/coverage.h"
#include "core/motion/similarity.h"

namespace sinew {

/// What is worked out from the library's takes alone, whatever its other settings.
struct PreparedLibrary {
    PreparedLibrary(const Document& document, Report& report, const Progress& progress);
    PreparedLibrary(const PreparedLibrary&) = delete;
    PreparedLibrary& operator=(const PreparedLibrary&) = delete;

    synthesis::PoseDatabase poses;
    synthesis::Coverage coverage;
    synthesis::Similarity similarity;
    std::vector<synthesis::Transition> candidates;
};

/// Prepares the session's motion library when something wants to show it. It has jobs of its own, since it changes no
/// Document and should hold up no edit.
class LibraryCache : public QObject {
    Q_OBJECT

public:
    LibraryCache(Session& session, QObject* parent);

    /// Null unless it is ready for the takes as they are now.
    std::shared_ptr<const PreparedLibrary> current() const { return isCurrent() ? prepared_ : nullptr; }
    /// Why there is none, in words for the user. Empty where there is one, or it has only not been asked for.
    QString obstacle() const;
    /// Starts on it, unless it is ready or on its way.
    void request();
    Jobs& jobs() { return jobs_; }

signals:
    /// Work has ended, and was not cancelled. The takes may have changed meanwhile.
    void finished();

private:
    bool isCurrent() const;

    Session* session_;
    std::optional<Document> source_;
    std::shared_ptr<const PreparedLibrary> prepared_;
    QString failure_;
    Jobs jobs_;
};

} // namespace sinew
