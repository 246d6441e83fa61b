#include "core/ops/table.h"

#include "core/ops/shapes/borrowing.h"
#include "core/ops/shapes/drivers.h"
#include "core/ops/shapes/face_controls.h"
#include "core/ops/shapes/sculpt.h"
#include "core/ops/shapes/shape_list.h"

namespace sinew {

std::vector<Operation> shapeOperations() {
    using namespace ops;
    return {NewShape(),   SetShapes(),    RenameShape(),   GroupShapes(),     DuplicateShape(),   MirrorShape(),
            SplitShape(), DeleteShapes(), ShapeFromMesh(), TransferShapes(),  Sculpt(),           AddDriver(),
            SetDriver(),  MirrorDriver(), RemoveDriver(),  AddFaceControls(), ImportShapeCurves()};
}

} // namespace sinew
