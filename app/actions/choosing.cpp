#include "app/actions/choosing.h"

#include "app/session/text.h"

namespace sinew {

void addNodes(SearchBox& box, const Hierarchy& tree, const std::function<bool(const Node&)>& counts) {
    std::vector<int> below(tree.size()); // how deep each node's children lie
    for (int index = 0; index < tree.size(); ++index) {
        const Node& node = tree.node(index);
        below[index] = tree.parent(index) == Hierarchy::noParent ? 0 : below[tree.parent(index)];
        if (!counts || counts(node))
            box.addBranch(toQString(node.name), below[index]++, node.id.value);
    }
}

void addClips(SearchBox& box, const Document& document) {
    for (const Shared<Clip>& clip : document.clips)
        box.addItem(toQString(clip->group.empty() ? clip->name : clip->group + " › " + clip->name), clip->id.value);
}

void pickNode(Session& session, const QString& prompt, const std::function<void(NodeId)>& then) {
    constexpr const char* name = "waitingForNode";
    delete session.findChild<QObject*>(name);
    auto* waiting = new QObject(&session);
    waiting->setObjectName(name);
    session.log().add(Severity::Note, prompt);
    const auto stop = [&session, waiting] {
        QObject::disconnect(&session, nullptr, waiting, nullptr);
        waiting->setObjectName("");
        waiting->deleteLater();
    };
    for (const auto signal : {&Session::stepChanged, &Session::modeChanged})
        QObject::connect(&session, signal, waiting, stop);
    QObject::connect(&session, &Session::selectionChanged, waiting,
                     [&session, stop, then, before = session.selection()] {
                         stop();
                         if (session.selection().empty())
                             return;
                         // Later, since whatever selected it is still at work.
                         QMetaObject::invokeMethod(
                             &session,
                             [&session, then, before, picked = session.selection().back()] {
                                 session.select(before);
                                 then(picked);
                             },
                             Qt::QueuedConnection);
                     });
}

} // namespace sinew
