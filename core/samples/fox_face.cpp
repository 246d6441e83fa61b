#include "core/samples/fox_face.h"

#include "core/mesh/shapes.h"
#include "core/samples/half_surface.h"
#include "core/samples/modelling.h"

namespace sinew::samples {
namespace {

using Vec2 = Eigen::Vector2d;

/// An ellipse as seen from the front, in metres.
struct Oval {
    Vec2 centre;
    Vec2 radii = Vec2::Zero();
    double arch = 0; ///< How far its ends droop.

    Vec2 at(double turns) const {
        const double angle = turns < 1 ? 2 * pi * turns : 0;
        const Vec2 unit(std::cos(angle), std::sin(angle));
        return centre + radii.cwiseProduct(unit) - Vec2(0, arch * unit.x() * unit.x());
    }

    Oval onSide(double side) const { return {{side * centre.x(), centre.y()}, radii, arch}; }
};

/// The left eye's outlines, from the outside in.
struct Eye {
    Oval lashes{{0.097, 1.087}, {0.051, 0.061}};
    Oval white{{0.0955, 1.0825}, {0.047, 0.0555}};
    Oval iris{{0.0895, 1.081}, {0.038, 0.0485}};
    Oval pupil{{0.089, 1.083}, {0.028, 0.0375}};

    /// Where a place goes when the eye shuts, keeping a share of its height.
    Vec2 shut(const Vec2& place, double share) const {
        const double across = (std::abs(place.x()) - lashes.centre.x()) / lashes.radii.x();
        const double lid = lashes.centre.y() - 0.018 + 0.018 * across * across;
        return {place.x(), lid + share * (place.y() - lashes.centre.y())};
    }
};

constexpr double skinClearance = 0.004;
/// More, since a morph target moves in a straight line and the head is round.
constexpr double shutClearance = 0.007;
constexpr double layerStep = 0.0012;
constexpr std::array sideSigns{1.0, -1.0};

class Face {
public:
    explicit Face(const DistanceField& head) : head_(&head) {}

    /// When the eye shuts, the band's inner edges pass each other, so that nothing shows between them.
    void addLashes(const Eye& eye, const Shared<Material>& material) {
        for (const double side : sideSigns) {
            const auto outer = [&](double u) { return eye.lashes.onSide(side).at(u); };
            const auto inner = [&](double u) { return eye.white.onSide(side).at(u); };
            add(band(outer, inner, skinClearance),
                band([&](double u) { return eye.shut(outer(u), 0.11); },
                     [&](double u) { return eye.shut(inner(u), -0.03); }, shutClearance),
                material);
        }
    }

    /// Fills the space between two ovals, which goes under the lashes when the eye shuts.
    void addToEye(const Eye& eye, const Oval& outer, const Oval& inner, const Shared<Material>& material,
                  double lift = skinClearance) {
        add(band([&](double u) { return outer.at(u); }, [&](double u) { return inner.at(u); }, lift),
            band([&](double u) { return eye.shut(outer.at(u), 0.005); },
                 [&](double u) { return eye.shut(inner.at(u), 0.005); }, shutClearance - layerStep),
            material);
    }

    void addOval(const Oval& oval, const Shared<Material>& material) {
        add(band([&](double u) { return oval.at(u); }, [&](double) { return oval.centre; }, skinClearance), material);
    }

    /// A thin line with round ends. The path runs near the head, from 0 to 1.
    void addLine(const std::function<Vec3(double)>& path, int spans, const Shared<Material>& material) {
        const auto settled = [&](double share) {
            return towardsSurface(*head_, towardsSurface(*head_, towardsSurface(*head_, path(share))));
        };
        Mesh line;
        addPatch(line, 6, spans, [&](double u, double v) {
            const Vec3 along = (settled(v + 0.01) - settled(v - 0.01)).normalized();
            const Vec3 out = Eigen::AngleAxisd(u < 1 ? 2 * pi * u : 0, along) * normalAt(*head_, settled(v));
            return SurfacePoint{settled(v) + 0.0042 * std::pow(4 * v * (1 - v), 0.2) * out, out};
        });
        add(line, material);
    }

    void add(const Mesh& piece, const Shared<Material>& material) { add(piece, piece, material); }

    Mesh mesh{.name = "Face", .morphTargets = {{.name = "Blink"}}};

private:
    void add(const Mesh& open, const Mesh& shut, const Shared<Material>& material) {
        const auto first = static_cast<VertexIndex>(mesh.positions.size());
        addPiece(mesh, open, material);
        for (VertexIndex vertex = 0; vertex < open.positions.size(); ++vertex)
            mesh.morphTargets.front().positions.append(first + vertex, shut.positions[vertex] - open.positions[vertex]);
    }

    using Outline = std::function<Vec2(double turns)>;

    /// Between two outlines, `lift` above the head.
    Mesh band(const Outline& outer, const Outline& inner, double lift) const {
        Mesh result;
        addPatch(result, 32, 1, [&](double u, double v) {
            const Vec2 place = v == 0 ? outer(u) : inner(u);
            const Vec3 skin = firstHit(*head_, {place.x(), place.y(), 0.25}, -Vec3::UnitZ());
            const Vec3 normal = normalAt(*head_, skin);
            return SurfacePoint{skin + lift * normal, normal};
        });
        return result;
    }

    const DistanceField* head_;
};

Mesh nose() {
    const Blob wing({{0.014, 1.001, 0.278}, 0.021}, {{0, 0.986, 0.286}, 0.016}, 0, {1.1, 0.9, 1});
    const auto shape = [&](const Vec3& place) {
        return joined(wing.distance(place), wing.distance({-place.x(), place.y(), place.z()}), 0.016);
    };
    const HalfSurface half = traceSurface(shape, {0, 1.05, 0.28}, 0.007);
    return bothSidesOf(half, half.triangles);
}

/// From the middle of the lip to the corner of the mouth, a Bézier curve.
Vec3 smile(double t, double side) {
    const double s = 1 - t;
    const Vec3 place = s * s * s * Vec3(0, 0.96, 0.292) + 3 * s * s * t * Vec3(0.035, 0.935, 0.285) +
                       3 * s * t * t * Vec3(0.08, 0.925, 0.225) + t * t * t * Vec3(0.098, 0.985, 0.185);
    return {side * place.x(), place.y(), place.z()};
}

} // namespace

Mesh foxFace(const DistanceField& head, const Shared<Material>& browColour) {
    const auto ink = paint("Nose and pupils", 0x2B191C, 0.35);
    const auto white = paint("Eye white", 0xFFFFFF, 0.35);
    const auto green = paint("Iris", 0x2BA596, 0.35);
    const Eye eye;
    Face face(head);
    face.add(nose(), ink);
    face.addLine([](double t) { return Vec3(0, std::lerp(0.985, 0.956, t), 0.293); }, 6, ink);
    face.addLashes(eye, ink);
    for (const double side : sideSigns) {
        face.addLine([&](double t) { return smile(t, side); }, 18, ink);
        face.addToEye(eye, eye.pupil.onSide(side), {eye.pupil.onSide(side).centre}, ink);
    }
    for (const double side : sideSigns) {
        face.addToEye(eye, eye.white.onSide(side), eye.iris.onSide(side), white);
        // Both eyes catch the same light, so the glints are not mirrored.
        for (const auto& [offset, radius] : {std::pair{Vec2(-0.012, 0.019), 0.0125}, {Vec2(0.013, -0.019), 0.0055}}) {
            const Vec2 centre = eye.pupil.onSide(side).centre + offset;
            face.addToEye(eye, {centre, {radius, radius}}, {centre}, white, skinClearance + layerStep);
        }
    }
    for (const double side : sideSigns)
        face.addToEye(eye, eye.iris.onSide(side), eye.pupil.onSide(side), green);
    for (const double side : sideSigns)
        face.addOval({{side * 0.092, 1.178}, {0.03, 0.007}, 0.008}, browColour);
    return std::move(face.mesh);
}

} // namespace sinew::samples
