#include "core/autorig/path.h"

#include "core/math/lines.h"

#include <algorithm>

namespace sinew::autorig {

Path::Path(std::vector<Vec3> points) : points_(std::move(points)), distances_{0} {
    for (std::size_t index = 1; index < points_.size(); ++index)
        distances_.push_back(distances_.back() + (points_[index] - points_[index - 1]).norm());
}

Vec3 Path::at(double distance) const {
    const std::size_t next = std::ranges::upper_bound(distances_, distance) - distances_.begin();
    if (next == 0 || next == points_.size())
        return next == 0 ? points_.front() : points_.back();
    return between(points_[next - 1], points_[next],
                   (distance - distances_[next - 1]) / (distances_[next] - distances_[next - 1]));
}

Vec3 Path::direction(double distance, double span) const {
    const Vec3 along = at(distance + span) - at(distance - span);
    return along.isZero() ? Vec3::UnitY() : along.normalized();
}

Vec3 Path::atHeight(double height) const {
    const auto found = std::ranges::find_if(points_, [&](const Vec3& point) { return point.y() >= height; });
    return found == points_.end() ? points_.back() : *found;
}

double Path::distanceOf(const Vec3& point) const {
    double along = 0;
    double least = (points_.front() - point).norm();
    for (std::size_t index = 1; index < points_.size(); ++index) {
        const Vec3 nearest = Segment{points_[index - 1], points_[index]}.nearestTo(point);
        if ((nearest - point).norm() < least) {
            least = (nearest - point).norm();
            along = distances_[index - 1] + (nearest - points_[index - 1]).norm();
        }
    }
    return along;
}

Path Path::stretch(double from, double to) const {
    std::vector<Vec3> points{at(from)};
    for (std::size_t index = 0; index < points_.size(); ++index)
        if (distances_[index] > from && distances_[index] < to)
            points.push_back(points_[index]);
    points.push_back(at(to));
    return Path(std::move(points));
}

Path Path::then(const Path& next) const {
    std::vector<Vec3> points = points_;
    points.insert(points.end(), next.points_.begin(), next.points_.end());
    return Path(std::move(points));
}

Path Path::smoothed() const {
    std::vector<Vec3> points = points_;
    for (int pass = 0; pass < 6; ++pass) {
        const std::vector<Vec3> before = points;
        for (std::size_t index = 1; index + 1 < points.size(); ++index)
            points[index] = (before[index - 1] + before[index] + before[index + 1]) / 3;
    }
    return Path(std::move(points));
}

} // namespace sinew::autorig
