#include "core/ops/table.h"

#include "core/ops/keying/arranging.h"
#include "core/ops/keying/clip_sets.h"
#include "core/ops/keying/clips.h"
#include "core/ops/keying/key_table.h"
#include "core/ops/keying/keys.h"
#include "core/ops/keying/shaping.h"
#include "core/ops/keying/sliders.h"
#include "core/ops/keying/whole_clips.h"

namespace sinew {

std::vector<Operation> keyingOperations() {
    using namespace ops;
    return {AddClip(),     SetClip(),        DeleteClip(),    DuplicateClip(), TrimClip(),      ReverseClip(),
            MirrorClip(),  RetimeClip(),     InsertTime(),    SplitClip(),     GroupClips(),    RenameClips(),
            AddEvent(),    SetEvent(),       DeleteEvent(),   SetKey(),        SetKeys(),       MoveKeys(),
            ScaleKeys(),   SnapKeys(),       DuplicateKeys(), PasteKeys(),     PasteKeyTable(), InsertKeys(),
            DeleteKeys(),  SetTangents(),    EaseKeys(),      AdjustKeys(),    OverlapKeys(),   SetExtrapolation(),
            EulerFilter(), SetRotationForm()};
}

} // namespace sinew
