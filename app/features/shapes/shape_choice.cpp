#include "app/features/shapes/shape_choice.h"

#include "core/edit/shape_edit.h"

namespace sinew {

ShapeChoice::ShapeChoice(Session& session) : session_(&session) {
    connect(&session, &Session::documentReplaced, this, [this] { choose({}); });
}

std::vector<std::string> ShapeChoice::names() const {
    std::vector<std::string> present = names_;
    if (!present.empty()) {
        const std::vector<std::string> all = shapeNames(session_->committed(), session_->character().id);
        std::erase_if(present, [&](const std::string& name) { return std::ranges::count(all, name) == 0; });
    }
    return present;
}

std::string ShapeChoice::active() const {
    const std::vector<std::string> present = names();
    return present.empty() ? std::string() : present.back();
}

void ShapeChoice::choose(std::vector<std::string> names) {
    names_ = std::move(names);
    for (const auto& [owner, listener] : listeners_)
        if (!owner.isNull())
            listener();
}

void ShapeChoice::chooseAllBut(const std::vector<std::string>& old) {
    std::vector<std::string> added = shapeNames(session_->committed(), session_->character().id);
    std::erase_if(added, [&](const std::string& name) { return std::ranges::count(old, name) > 0; });
    if (!added.empty())
        choose({added.front()});
}

void ShapeChoice::whenChanged(QObject* owner, std::function<void()> listener) {
    listeners_.emplace_back(owner, std::move(listener));
}

} // namespace sinew
