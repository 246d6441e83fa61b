#pragma once

#include "core/io/fbx/output.h"
#include "core/io/fbx/scene.h"
#include "core/io/json.h"

/// FBX's user properties and glTF's extras are each other's.
namespace sinew::fbx {

/// Adds the `extras` of `carried` to a `Properties70` entry: each as a user property where FBX has its type and does
/// not use its name, and the others together as JSON.
void writeExtras(const Carried& carried, Entry& properties);

/// `carried` with the object's user properties among its `extras`. Those that programs keep for themselves are not.
Carried withExtras(const Object& object, const Carried& carried = {});

/// The header's `SceneInfo`, with the copyright and all else that is carried for the file as a whole.
Entry sceneInfoOf(const Carried& carried);
Carried carriedOfFile(const Record& sceneInfo);

} // namespace sinew::fbx
