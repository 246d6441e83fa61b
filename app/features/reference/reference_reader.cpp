#include "app/features/reference/reference_reader.h"

#include "app/session/text.h"
#include "core/ops/aids/references.h"

namespace sinew {

ReferenceReader::ReferenceReader(Session& session, ReferenceKind kind, QObject* parent)
    : QObject(parent), session_(&session), kind_(kind) {
    connect(session_, &Session::modeChanged, this, &ReferenceReader::followClip);
}

ReferenceReader::~ReferenceReader() {
    progress_.cancel();
}

void ReferenceReader::followClip() {
    // Opening the project has warned of one that is missing.
    const ReferenceFile* wanted = reference();
    const std::string file = wanted != nullptr && !ops::isMissing(*wanted) ? wanted->file : std::string();
    if (std::exchange(file_, file) == file)
        return;
    std::exchange(progress_, {}).cancel();
    forget();
    if (file.empty())
        return;
    thread_ = std::jthread([this, file, progress = progress_, decode = decoding(toQString(file))] {
        Delivery delivery;
        try {
            delivery = decode(progress);
        } catch (const Error& error) {
            delivery = [this, file, cause = error.message()] {
                session_->log().add(
                    Severity::Warning,
                    translated(Message::tr("The reference “%1” cannot be played. %2").arg(file, cause)));
            };
        }
        QMetaObject::invokeMethod(
            this,
            [delivery, progress] {
                if (!progress.cancelled())
                    delivery();
            },
            Qt::QueuedConnection);
    });
}

} // namespace sinew
