#include "core/ops/table.h"

#include "core/ops/bind.h"
#include "core/ops/clips.h"
#include "core/ops/import.h"
#include "core/ops/joints.h"
#include "core/ops/keys.h"
#include "core/ops/nodes.h"
#include "core/ops/paint.h"
#include "core/ops/posing.h"
#include "core/ops/transform.h"

namespace sinew {

std::vector<Operation> allOperations() {
    using namespace ops;
    return {
        // The scene
        Import(),
        RenameNode(),
        Reparent(),
        Hide(),
        DeleteNodes(),
        TransformNodes(),
        SetTransform(),
        // Skeletons
        AddJoint(),
        // Skins
        Bind(),
        Paint(),
        // Animation
        AddClip(),
        SetClip(),
        DeleteClip(),
        KeyPose(),
        ResetPose(),
        DiscardPose(),
        SetMorph(),
        SetKey(),
        MoveKeys(),
        DeleteKeys(),
        SetTangents(),
    };
}

Operation operationNamed(std::string_view name) {
    static const std::vector<Operation> table = allOperations();
    for (const Operation& operation : table)
        if (operation.info().name == name)
            return operation;
    throw Error(Message::tr("There is no operation named “%1”. “sinew-cli ops” lists them.").arg(name));
}

} // namespace sinew
