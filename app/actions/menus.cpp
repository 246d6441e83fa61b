#include "app/actions/menus.h"

#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>

namespace sinew {

namespace {

/// Where an action has the same keys as a title's mnemonic, Qt would run neither, so the title gives way.
QString withFreeMnemonic(QString title, const ActionRegistry& actions) {
    const auto isTaken = [keys = QKeySequence::mnemonic(title)](const QAction* action) {
        return action->shortcuts().contains(keys);
    };
    return std::ranges::any_of(actions.all(), isTaken) ? title.remove(QRegularExpression(R"(\(&.\)|&)")) : title;
}

} // namespace

void Menus::addSubmenu(Menu menu, int rank, const QString& title, Items items) {
    sections_[menu].emplace(rank, Section{title, std::move(items)});
}

void Menus::fill(QMenu& filled, Menu menu) const {
    if (!sections_.contains(menu))
        return;
    filled.setToolTipsVisible(true);
    for (int lastRank = sections_.at(menu).begin()->first; const auto& [rank, section] : sections_.at(menu)) {
        if (std::exchange(lastRank, rank) != rank)
            filled.addSeparator();
        QMenu* holder = section.title.isEmpty() ? &filled : filled.addMenu(section.title);
        holder->setToolTipsVisible(true);
        for (const ActionId id : section.items) {
            if (id == separator)
                holder->addSeparator();
            else
                holder->addAction((*actions_)[id]);
        }
    }
}

QMenuBar* Menus::makeBar() const {
    auto* bar = new QMenuBar;
    const QStringList titles{tr("&File"),    tr("&Edit"),   tr("&Skeleton"), tr("S&cene"), tr("&Weights"),
                             tr("&Animate"), tr("&Motion"), tr("&View"),     tr("&Help")};
    for (int index = 0; const QString& title : titles) {
        QMenu* menu = bar->addMenu(title);
        const auto entitle = [menu, title, actions = actions_] { menu->setTitle(withFreeMnemonic(title, *actions)); };
        entitle();
        QObject::connect(actions_, &ActionRegistry::shortcutsChanged, menu, entitle);
        fill(*menu, static_cast<Menu>(index++));
    }
    return bar;
}

void Menus::popUp(Workspace workspace, QWidget* owner, QPoint globalPosition) const {
    auto* menu = new QMenu(owner);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fill(*menu, workspace == Workspace::Rig ? Menu::RestContext : Menu::PoseContext);
    menu->popup(globalPosition);
}

} // namespace sinew
