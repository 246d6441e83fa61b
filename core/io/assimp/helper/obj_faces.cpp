#include "core/io/assimp/helper/obj_faces.h"

#include "core/base/error.h"

namespace sinew::assimp {
namespace {

/// A number is spread over two coordinates, each of which single precision holds exactly.
constexpr std::size_t standInBase = 1U << 16U;

} // namespace

std::string ObjFaces::addPoint(const Vec3f& position) {
    const std::size_t point = positions_.size();
    positions_.push_back(position);
    used_.push_back(false);
    return std::to_string(point / standInBase) + ' ' + std::to_string(point % standInBase) + " 0";
}

void ObjFaces::addFace(const std::array<std::int64_t, 3>& firstIndices) {
    std::array<PointIndex, 3> points{};
    std::ranges::transform(firstIndices, points.begin(), [&](std::int64_t index) {
        return static_cast<PointIndex>(index < 0 ? std::ssize(positions_) + index : index - 1);
    });
    faces_.emplace(points, Face{faces_.size(), group_});
}

PointIndex ObjFaces::pointOf(const Vec3f& standIn) const {
    const double point = std::round(static_cast<double>(standIn.x()) * standInBase + standIn.y());
    if (point >= 0 && point < static_cast<double>(positions_.size()))
        return static_cast<PointIndex>(point);
    throw Error(Message::tr("The mesh “%1” has an index out of range.").arg("OBJ"));
}

ObjFaces::Face ObjFaces::take(const std::array<PointIndex, 3>& firstPoints) {
    const auto next = faces_.lower_bound(firstPoints);
    return next != faces_.end() && next->first == firstPoints ? faces_.extract(next).mapped() : Face();
}

} // namespace sinew::assimp
