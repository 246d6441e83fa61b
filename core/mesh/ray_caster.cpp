#include "core/mesh/ray_caster.h"

#include "core/base/error.h"

#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <algorithm>

namespace sinew {
namespace {

/// Of the scene's size and distance. A ray restarts this far past a hit, so that single precision does not meet it
/// again.
constexpr double restartShare = 1e-5;

RTCDevice device() {
    static const std::shared_ptr<RTCDeviceTy> shared(rtcNewDevice(nullptr), rtcReleaseDevice);
    return shared.get();
}

template <class Element>
void fillBuffer(RTCGeometry geometry, RTCBufferType type, RTCFormat format, std::span<const Element> elements) {
    void* buffer = rtcSetNewGeometryBuffer(geometry, type, 0, format, sizeof(Element), elements.size());
    if (!buffer)
        throw Error(Message::tr("There is not enough memory."));
    std::ranges::copy(std::as_bytes(elements), static_cast<std::byte*>(buffer));
}

void intersect(RTCScene scene, RTCRayHit& query) {
#if RTC_VERSION_MAJOR >= 4
    rtcIntersect1(scene, &query);
#else
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect1(scene, &context, &query);
#endif
}

} // namespace

RayCaster::RayCaster(std::span<const SurfaceView> surfaces) : scene_(rtcNewScene(device()), rtcReleaseScene) {
    rtcSetSceneFlags(scene_.get(), RTC_SCENE_FLAG_ROBUST);
    Box bounds;
    for (std::size_t index = 0; index < surfaces.size(); ++index) {
        const SurfaceView& surface = surfaces[index];
        if (surface.triangles.empty())
            continue;
        const std::shared_ptr<RTCGeometryTy> geometry(rtcNewGeometry(device(), RTC_GEOMETRY_TYPE_TRIANGLE),
                                                      rtcReleaseGeometry);
        fillBuffer(geometry.get(), RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, surface.positions);
        fillBuffer(geometry.get(), RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT3, surface.triangles);
        rtcCommitGeometry(geometry.get());
        rtcAttachGeometryByID(scene_.get(), geometry.get(), index);
        for (const Vec3f& position : surface.positions)
            bounds.extend(position.cast<double>());
    }
    rtcCommitScene(scene_.get());
    size_ = bounds.isEmpty() ? 0 : bounds.diagonal().norm();
}

std::optional<RayHit> RayCaster::firstHit(const Ray& ray, double from, double to) const {
    if (!ray.direction.allFinite() || !(ray.origin.norm() < 1e18)) // Embree's range
        return std::nullopt;
    const Vec3f origin = ray.origin.cast<float>();
    const Vec3f direction = ray.direction.cast<float>();
    RTCRayHit query{.ray = {.org_x = origin.x(),
                            .org_y = origin.y(),
                            .org_z = origin.z(),
                            .tnear = static_cast<float>(from),
                            .dir_x = direction.x(),
                            .dir_y = direction.y(),
                            .dir_z = direction.z(),
                            .tfar = static_cast<float>(to),
                            .mask = ~0U},
                    .hit = {.geomID = RTC_INVALID_GEOMETRY_ID}};
    intersect(scene_.get(), query);
    const RTCHit& hit = query.hit;
    if (hit.geomID == RTC_INVALID_GEOMETRY_ID)
        return std::nullopt;
    return RayHit{query.ray.tfar, hit.geomID, hit.primID, Vec3(1 - hit.u - hit.v, hit.u, hit.v),
                  Vec3(hit.Ng_x, hit.Ng_y, hit.Ng_z).normalized()};
}

std::optional<Vec3> RayCaster::middleOfFirstSolid(const Ray& ray) const {
    const auto entry = firstHit(ray);
    if (!entry)
        return std::nullopt;
    // Counts layers entered and left, taking the first face's side as outside so that inside-out meshes work too.
    // Restarting the ray at each hit keeps single precision useful far from the camera.
    const bool entryFaces = entry->normal.dot(ray.direction) < 0;
    const double step = restartShare * (size_ + entry->distance);
    constexpr int mostLayers = 64;
    double travelled = entry->distance;
    double exit = travelled;
    for (int layer = 0, depth = 1; depth > 0 && layer < mostLayers; ++layer) {
        const auto hit = firstHit({ray.at(travelled), ray.direction}, step);
        if (!hit)
            break;
        travelled += hit->distance;
        const bool enters = (hit->normal.dot(ray.direction) < 0) == entryFaces;
        // An open layer is never left, so a gap wider than the solid so far ends it.
        if (enters && exit > entry->distance && travelled - exit > exit - entry->distance)
            break;
        depth += enters ? 1 : -1;
        if (!enters)
            exit = travelled;
    }
    return ray.at((entry->distance + exit) / 2);
}

} // namespace sinew
