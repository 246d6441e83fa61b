#pragma once

#include "app/session/session.h"
#include "core/document/aids.h"

#include <thread>

namespace sinew {

/// Decodes the shown clip's video or sound on a thread of its own whenever that is another file, so that work goes on.
class ReferenceReader : public QObject {
    Q_OBJECT

public:
    ReferenceReader(Session& session, ReferenceKind kind, QObject* parent);
    ~ReferenceReader() override;

protected:
    /// What to do with the result, on the interface thread.
    using Delivery = std::function<void()>;
    /// It runs on the other thread, so it must touch only its own copies. An Error that it throws becomes a warning.
    using Decoding = std::function<Delivery(const Progress&)>;

    virtual Decoding decoding(const QString& file) = 0;
    virtual void forget() = 0;

    Session& session() const { return *session_; }
    /// Null where the clip has none.
    const ReferenceFile* reference() const { return session_->document().aids->reference(kind_, session_->clipId()); }

private:
    void followClip();

    Session* session_;
    ReferenceKind kind_;
    std::string file_;
    Progress progress_;
    std::jthread thread_;
};

} // namespace sinew
