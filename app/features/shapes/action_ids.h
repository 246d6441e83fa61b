#pragma once

#include "app/session/action_id.h"

namespace sinew::ids {

inline constexpr ActionId driverAdd{"driver.add"};
inline constexpr ActionId faceControls{"face.controls"};
inline constexpr ActionId shapesCorrective{"shapes.corrective"};
inline constexpr ActionId shapesDelete{"shapes.delete"};
inline constexpr ActionId shapesDuplicate{"shapes.duplicate"};
inline constexpr ActionId shapesFromCopy{"shapes.fromCopy"};
inline constexpr ActionId shapesFromCopyFile{"shapes.fromCopyFile"};
inline constexpr ActionId shapesGroup{"shapes.group"};
inline constexpr ActionId shapesImportCurves{"shapes.importCurves"};
inline constexpr ActionId shapesMirror{"shapes.mirror"};
inline constexpr ActionId shapesNew{"shapes.new"};
inline constexpr ActionId shapesRename{"shapes.rename"};
inline constexpr ActionId shapesReset{"shapes.reset"};
inline constexpr ActionId shapesSplit{"shapes.split"};
inline constexpr ActionId shapesTransfer{"shapes.transfer"};
inline constexpr ActionId shapesTransferFile{"shapes.transferFile"};
inline constexpr ActionId toolSculpt{"tool.sculpt"};

} // namespace sinew::ids
