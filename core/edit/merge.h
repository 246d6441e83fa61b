#pragma once

#include "core/base/progress.h"
#include "core/base/report.h"
#include "core/document/document.h"

namespace sinew {

enum class MergeMode {
    /// Where most of the guest's joints have the names of ours, they are taken to be ours: its clips, poses, springs
    /// and new meshes are added to our skeleton. Otherwise as `Everything`.
    Auto,
    Everything, ///< As another character if it has joints, and else as a separate object of one that is there.
    Clips,      ///< Only the clips, onto nodes of the same names. Throws Error where there are none.
    Character,  ///< As another character, with its names as they are.
    Outfit,     ///< Clips and meshes for a character that is there, however few of the names are its own.
};

/// Whether most of the guest's joints have the names of this character's, or it has none.
bool fitsCharacter(const Document& document, CharacterId character, const Document& guest);

/// Adds the guest, `given`, to `document`. Whatever is left out is named in a warning. With no `host`, the character
/// whose names it shares most is the one that it may join.
void merge(Document& document, const Document& given, MergeMode mode, Report& report, const Progress& progress = {},
           CharacterId host = {});

} // namespace sinew
