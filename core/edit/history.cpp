#include "core/edit/history.h"

#include "core/document/parts.h"

namespace sinew {

History::History(Message title, Document document, std::size_t budget) : budget_(budget) {
    steps_.push_back({std::move(title), std::move(document)});
}

void History::push(Message title, Document document, std::vector<NodeId> selection) {
    const std::size_t retained = bytesOnlyIn(current().document, document);
    steps_.resize(position_ + 1);
    steps_.push_back({std::move(title), std::move(document), std::move(selection), ++lastSerial_, retained});
    for (std::size_t total = bytes(); total > budget_ && steps_.size() > 2;) {
        steps_.pop_front();
        total -= std::exchange(steps_.front().retainedBytes, 0);
    }
    position_ = steps_.size() - 1;
}

void History::moveTo(std::size_t position) {
    const std::uint32_t lastId = current().document.lastId;
    Document& target = steps_.at(position).document;
    target.lastId = std::max(target.lastId, lastId);
    position_ = position;
}

std::size_t History::bytes() const {
    std::size_t total = 0;
    for (const Step& step : steps_)
        total += step.retainedBytes;
    return total;
}

} // namespace sinew
