#pragma once

#include "core/base/report.h"
#include "core/io/bytes.h"

namespace sinew::assimp {

/// A Collada file without what makes Assimp refuse the whole of it: blanks before a number, morph controllers, and
/// references to what the file lacks. Warns of what is lost by that. Its clips get a form in which Assimp finds them.
/// Any other file is returned as it is. Throws Error where a mesh lacks its positions.
Bytes repairedCollada(Bytes file, Report& report);

} // namespace sinew::assimp
