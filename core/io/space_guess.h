#pragma once

#include "core/io/files.h"

namespace sinew {

/// The unit and up axis that a model most likely has, going by its bounds in the file's own numbers: it stands on
/// the floor if it can, and is nearer a person's size than in any other usual unit.
/// Motion capture often has a unit of its own, so a bare skeleton that no usual unit suits is made a person's height.
ImportOptions guessSpace(const Box& bounds, bool isBareSkeleton = false);

/// Whether no game's character has this size, were the numbers metres. The limits are those of the export check.
bool isAbsurdInMetres(const Box& bounds, bool isBareSkeleton);

} // namespace sinew
