#pragma once

#include "app/session/action_id.h"

#include <array>

namespace sinew::ids {

inline constexpr ActionId editCancel{"edit.cancel"};
inline constexpr ActionId editPreferences{"edit.preferences"};
inline constexpr ActionId editRedo{"edit.redo"};
inline constexpr ActionId editUndo{"edit.undo"};
inline constexpr ActionId helpAbout{"help.about"};
inline constexpr ActionId helpMenus{"help.menus"};
inline constexpr ActionId helpSearch{"help.search"};
inline constexpr ActionId helpShortcuts{"help.shortcuts"};
inline constexpr ActionId helpStart{"help.start"};
inline constexpr ActionId recipeDiscard{"recipe.discard"};
inline constexpr ActionId viewFrameAll{"view.frameAll"};
inline constexpr ActionId viewFront{"view.front"};
inline constexpr ActionId viewGrid{"view.grid"};
inline constexpr ActionId viewMaya{"view.maya"};
inline constexpr ActionId viewNames{"view.names"};
inline constexpr ActionId viewOrthographic{"view.orthographic"};
inline constexpr ActionId viewPanels{"view.panels"};
inline constexpr ActionId viewResetLayout{"view.resetLayout"};
inline constexpr ActionId viewSide{"view.side"};
inline constexpr ActionId viewTop{"view.top"};

/// In the order of Workspace.
inline constexpr std::array workspaces{ActionId("workspace.1"), ActionId("workspace.2"), ActionId("workspace.3"),
                                       ActionId("workspace.4"), ActionId("workspace.5")};

} // namespace sinew::ids
