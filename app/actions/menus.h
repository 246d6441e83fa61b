#pragma once

#include "app/actions/action_registry.h"

#include <QCoreApplication>

class QMenu;
class QMenuBar;

namespace sinew {

/// Those of the bar in order, then those of a right click in the Rig workspace and in the others.
enum class Menu { File, Edit, Skeleton, Scene, Weights, Animate, Motion, View, Help, RestContext, PoseContext };

/// Gathers what the features and the window put in the menus.
class Menus {
    Q_DECLARE_TR_FUNCTIONS(sinew::Menus)

public:
    using Items = std::vector<ActionId>;
    static constexpr ActionId separator{""};

    explicit Menus(const ActionRegistry& actions) : actions_(&actions) {}

    /// A menu's sections stand in order of rank, with a separator wherever the rank changes. Ranks go by tens, to leave
    /// room between them.
    void add(Menu menu, int rank, Items items) { addSubmenu(menu, rank, {}, std::move(items)); }
    void addSubmenu(Menu menu, int rank, const QString& title, Items items);

    QMenuBar* makeBar() const;
    void fill(QMenu& filled, Menu menu) const;
    /// What suits the workspace, for a right click on the selection.
    void popUp(Workspace workspace, QWidget* owner, QPoint globalPosition) const;

private:
    struct Section {
        QString title; ///< Empty unless it is a submenu.
        Items items;
    };

    const ActionRegistry* actions_;
    std::map<Menu, std::multimap<int, Section>> sections_;
};

} // namespace sinew
