#pragma once

#include "core/document/avatars.h"
#include "core/io/json.h"
#include "core/rig/humanoid.h"

/// What reading and writing VRM share.
namespace sinew::vrm {

inline constexpr std::string_view avatarExtension = "VRMC_vrm";
inline constexpr std::string_view animationExtension = "VRMC_vrm_animation";
inline constexpr std::string_view constraintExtension = "VRMC_node_constraint";
inline constexpr std::string_view springExtension = "VRMC_springBone";

/// To the left and right, then down and up.
inline constexpr std::array<const char*, 4> gazeExpressions{"lookLeft", "lookRight", "lookDown", "lookUp"};
/// The gaze for which a character's shape of such a name is at 1.
inline constexpr double fullGazeDegrees = 90;

inline constexpr std::array<std::string_view, 6> aimAxes{"PositiveX", "NegativeX", "PositiveY",
                                                         "NegativeY", "PositiveZ", "NegativeZ"};

/// `leftUpperArm` and the like.
std::string boneNameOf(HumanPart part);
/// Also for `leftEye`, `rightEye` and `jaw`. None for any other name.
std::optional<PartLabel> labelOfBone(std::string_view name);

bool isPresetExpression(std::string_view name);

/// How far a gaze turns an eye or moves an expression: by `scale` at `limit` degrees, and no farther.
struct RangeMap {
    double limit = 90;
    double scale = 1;
};

/// That of a `lookAt` for one of `gazeExpressions`. For eyes that are bones, it depends on which.
RangeMap rangeMapOf(const Json& lookAt, std::size_t way, Side eye);

/// Without the thumbnail.
AvatarTerms termsIn(const Json& meta);
Json metaOf(const AvatarTerms& terms);

/// Each gives `usual` for a member that is absent or something else.
const Json& extensionIn(const Json& owner, std::string_view name);
double numberIn(const Json& owner, std::string_view name, double usual = 0);
Vec3 vectorIn(const Json& owner, std::string_view name, const Vec3& usual = Vec3::Zero());
/// The member where it is a list, and else nothing.
std::span<const Json> listIn(const Json& owner, std::string_view name);

Json listOf(const Vec3& vector);

} // namespace sinew::vrm
