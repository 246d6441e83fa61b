#pragma once

#include "core/base/progress.h"
#include "core/document/document.h"

#include <mutex>

namespace sinew {

/// Whether the two, their clips aside, hold the same of all that plays.
bool playsAlikeBesideClips(const Document& first, const Document& second);

/// Keeps what some work made of each clip, so that after an edit only that clip is worked on again.
template <class Result>
class ClipMemory {
public:
    /// Names all that the work depends on beside its clips and arguments. If that has changed, all is forgotten.
    void expect(std::vector<Document> documents, const std::vector<double>& settings) {
        if (settings != settings_ || !std::ranges::equal(documents, documents_, playsAlikeBesideClips))
            entries_.clear();
        std::erase_if(entries_, [&](const auto& entry) { return documents.front().findClip(entry.first) == nullptr; });
        for (Document& document : documents)
            document.clips.clear();
        documents_ = std::move(documents);
        settings_ = settings;
    }

    /// `forms` are one clip at each stage that the work reads. Safe from many threads, for different clips.
    Result recall(const std::vector<Shared<Clip>>& forms, const std::vector<double>& arguments,
                  const std::function<Result()>& work) {
        Entry& entry = entryOf(forms.front()->id);
        if (std::exchange(entry.forms, forms) != forms)
            entry.results.clear();
        if (const auto known = entry.results.find(arguments); known != entry.results.end())
            return known->second;
        ++timesWorked_;
        return entry.results[arguments] = work();
    }

    int timesWorked() const { return timesWorked_; }

private:
    struct Entry {
        std::vector<Shared<Clip>> forms;
        std::map<std::vector<double>, Result> results;
    };

    Entry& entryOf(ClipId clip) {
        const std::scoped_lock lock(mutex_);
        return entries_[clip];
    }

    std::vector<Document> documents_;
    std::vector<double> settings_;
    std::map<ClipId, Entry> entries_;
    std::mutex mutex_;
    std::atomic<int> timesWorked_ = 0;
};

/// Throws Error for an unknown clip. A layer's id stands for its clip.
const Shared<Clip>& sharedClip(const Document& document, ClipId clip);

} // namespace sinew
