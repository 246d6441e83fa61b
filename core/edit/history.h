#pragma once

#include "core/base/message.h"
#include "core/document/document.h"

#include <deque>

namespace sinew {

/// The Documents that edits have led through, each with its selection. The oldest go when memory runs over.
class History {
public:
    static constexpr std::size_t defaultBudget = std::size_t{1} << 30U;

    struct Step {
        Message title;
        Document document;
        std::vector<NodeId> selection;
        std::uint64_t serial = 0;      ///< Never repeats in one History, so it tells whether a step was saved.
        std::size_t retainedBytes = 0; ///< What the step before holds and this one does not.
    };

    History(Message title, Document document, std::size_t budget = defaultBudget);

    const Step& current() const { return steps_[position_]; }
    const std::deque<Step>& steps() const { return steps_; }
    std::size_t position() const { return position_; }
    bool canUndo() const { return position_ > 0; }
    bool canRedo() const { return position_ + 1 < steps_.size(); }

    /// Adds a step after the current one, in place of any that were undone.
    void push(Message title, Document document, std::vector<NodeId> selection);
    void setSelection(std::vector<NodeId> selection) { steps_[position_].selection = std::move(selection); }
    /// Ids are never given out twice, so the id counter does not go back with the Document.
    void moveTo(std::size_t position);

    /// The memory that the steps hold beyond the newest Document, and its limit. One undo is always kept.
    std::size_t bytes() const;
    std::size_t budget() const { return budget_; }

private:
    std::deque<Step> steps_;
    std::size_t position_ = 0;
    std::size_t budget_;
    std::uint64_t lastSerial_ = 0;
};

} // namespace sinew
