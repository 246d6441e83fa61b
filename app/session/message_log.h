#pragma once

#include "core/base/report.h"

#include <QObject>

#include <deque>

namespace sinew {

enum class Severity { Note, Warning, Failure };

struct LogEntry {
    Severity severity = Severity::Note;
    QString text;
    NodeId subject;
};

/// What the editor has had to say, oldest first.
class MessageLog : public QObject {
    Q_OBJECT

public:
    static constexpr int mostEntries = 500;

    void add(Severity severity, const QString& text, NodeId subject = {});
    void add(const Report& report);
    void clear();
    const std::deque<LogEntry>& entries() const { return entries_; }

signals:
    void added(const sinew::LogEntry& entry);
    void cleared();

private:
    std::deque<LogEntry> entries_;
};

/// Runs `work`, and returns the cause if it throws.
std::optional<QString> failureOf(const std::function<void()>& work);

} // namespace sinew
