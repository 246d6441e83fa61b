#include "core/mesh/triangulation.h"

#include <numeric>

namespace sinew {
namespace {

/// Cuts off one ear after another.
class Outline {
public:
    explicit Outline(std::span<const Vec3> corners) : corners_(corners), left_(corners.size()) {
        std::iota(left_.begin(), left_.end(), 0);
        for (std::size_t i = 2; i < corners.size(); ++i)
            normal_ += (corners[i - 1] - corners[0]).cross(corners[i] - corners[0]);
    }

    std::span<const VertexIndex> left() const { return left_; }

    bool convex() const {
        for (std::size_t i = 0; i < left_.size(); ++i)
            if (const auto [a, b, c] = around(i); turn(a, b, c) < 0)
                return false;
        return true;
    }

    std::optional<Triangle> cutEar() {
        for (std::size_t tried = 0; tried < left_.size(); ++tried) {
            at_ = (at_ + 1) % left_.size();
            if (const Triangle ear = around(at_); isEar(ear)) {
                left_.erase(left_.begin() + static_cast<std::ptrdiff_t>(at_));
                return ear;
            }
        }
        return std::nullopt;
    }

private:
    Triangle around(std::size_t i) const {
        return {left_[(i + left_.size() - 1) % left_.size()], left_[i], left_[(i + 1) % left_.size()]};
    }

    double turn(VertexIndex a, VertexIndex b, VertexIndex c) const {
        return (corners_[b] - corners_[a]).cross(corners_[c] - corners_[a]).dot(normal_);
    }

    bool isEar(const Triangle& ear) const {
        const auto inside = [&](VertexIndex other) {
            // An outline with a hole passes some points twice.
            return std::ranges::none_of(ear, [&](VertexIndex own) { return corners_[own] == corners_[other]; }) &&
                   turn(ear[0], ear[1], other) >= 0 && turn(ear[1], ear[2], other) >= 0 &&
                   turn(ear[2], ear[0], other) >= 0;
        };
        return turn(ear[0], ear[1], ear[2]) >= 0 && std::ranges::none_of(left_, inside);
    }

    std::span<const Vec3> corners_;
    std::vector<VertexIndex> left_;
    Vec3 normal_ = Vec3::Zero();
    std::size_t at_ = 0;
};

} // namespace

bool triangulate(std::span<const Vec3> corners, VertexIndex first, std::vector<Triangle>& triangles) {
    if (corners.size() == 3) {
        triangles.push_back({first, first + 1, first + 2});
        return true;
    }
    constexpr std::size_t mostCorners = 2000; // since the search for ears can take cubic time
    Outline outline(corners);
    const bool convex = outline.convex();
    while (!convex && corners.size() <= mostCorners && outline.left().size() > 3) {
        const auto ear = outline.cutEar();
        if (!ear)
            break;
        triangles.push_back({first + (*ear)[0], first + (*ear)[1], first + (*ear)[2]});
    }
    const auto left = outline.left();
    for (std::size_t i = 2; i < left.size(); ++i)
        triangles.push_back({first + left[0], first + left[i - 1], first + left[i]});
    return convex || left.size() <= 4;
}

} // namespace sinew
