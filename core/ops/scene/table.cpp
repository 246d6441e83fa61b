#include "core/ops/table.h"

#include "core/ops/scene/cameras.h"
#include "core/ops/scene/characters.h"
#include "core/ops/scene/import.h"
#include "core/ops/scene/meshes.h"
#include "core/ops/scene/names.h"
#include "core/ops/scene/nodes.h"
#include "core/ops/scene/shapes.h"
#include "core/ops/scene/stand.h"
#include "core/ops/scene/transform.h"
#include "core/ops/scene/visibility.h"

namespace sinew {

std::vector<Operation> sceneOperations() {
    using namespace ops;
    return {Import(),          RenameNode(), BatchRename(),   Reparent(),       DeleteNodes(),    Duplicate(),
            AddGroup(),        Hide(),       Isolate(),       Lock(),           TransformNodes(), SetTransform(),
            AddShape(),        AddTube(),    TransformMesh(), ApplyTransform(), Stand(),          RenameCharacter(),
            GiveToCharacter(), AddCamera(),  SetCamera(),     SetVisible()};
}

} // namespace sinew
