#pragma once

#include "core/base/progress.h"
#include "core/base/report.h"
#include "core/document/document.h"

#include <span>

namespace sinew {

/// Between a character's name and that of its node or clip, as in `Knight/hand.l`.
inline constexpr char characterSeparator = '/';

/// For a file that knows nothing of characters: tells its skeletons apart, and gives each its parts and its bones'
/// tips. Labels that its joints have stay. A character that is alone gets `name`.
void recogniseCharacters(Document& document, const std::string& name);

/// Makes the character's joints hold the labels that they have now, so that no later edit changes them.
void holdParts(Document& document, CharacterId character);

/// Forgets the character's labels and recognises them again. They are held only where the body is a whole one, so
/// that naming or adding joints can still help with any other.
void recogniseParts(Document& document, CharacterId character);

/// With a free name, and no nodes yet.
CharacterId addCharacter(Document& document, const std::string& name);

bool hasJoints(const Document& document, CharacterId character);

/// `wanted`, if the clip moves its joints. Else the first character of which that is true, or `wanted` again.
CharacterId moverOf(const Document& document, const Clip& clip, CharacterId wanted = {});

/// These characters by themselves, each with its own part of every clip. Clips that move only others go. For none or
/// all, it is the Document as it is. Bake first, or what follows another character lets go of it.
Document withOnly(Document document, std::span<const CharacterId> characters, Report& report,
                  const Progress& progress = {});

} // namespace sinew
