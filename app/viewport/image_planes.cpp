#include "app/viewport/image_planes.h"

#include "app/session/text.h"
#include "app/viewport/mesh_entity.h"

#include <QBuffer>
#include <QImageReader>

namespace sinew {
namespace {

Mesh sheetFor(const ReferenceFile& source, const Shared<Image>& image, double aspect) {
    const Vec3 normal = source.kind == ReferenceKind::Front ? Vec3::UnitZ() : Vec3::UnitX();
    const Vec3 right = aspect * Vec3::UnitY().cross(normal);
    const Material material{.baseColour = Vec4(1, 1, 1, source.opacity),
                            .alphaMode = AlphaMode::Blend,
                            .textures = {{std::string(baseColourSlot), image, 0, Wrap::Clamp, Wrap::Clamp}},
                            .carried = {R"({"extensions":{"KHR_materials_unlit":{}}})"}};
    Mesh mesh{.normals = std::vector<Vec3f>(4, normal.cast<float>()), .triangles = {{0, 1, 2}, {0, 2, 3}}};
    mesh.parts.push_back({.vertexCount = 4,
                          .triangleCount = 2,
                          .attributes = {{"TEXCOORD_0", 2, {0, 1, 1, 1, 1, 0, 0, 0}}},
                          .material = material});
    for (const auto& [across, up] : {std::pair(-1.0, -1.0), {1, -1}, {1, 1}, {-1, 1}})
        mesh.positions.emplace_back(
            (source.centre + source.height / 2 * (across * right + up * Vec3::UnitY() - normal)).cast<float>());
    return mesh;
}

} // namespace

ImagePlanes::ImagePlanes(Shading& shading, Qt3DCore::QNode* parent) : shading_(&shading), parent_(parent) {}

ImagePlanes::~ImagePlanes() = default;

bool ImagePlanes::show(std::span<const ReferenceFile> references) {
    std::erase_if(planes_, [&](const auto& entry) {
        return std::ranges::count(references, entry.first, &ReferenceFile::kind) == 0;
    });
    bool isNew = false;
    for (const ReferenceFile& source : references) {
        if (!isImagePlane(source.kind) || planes_[source.kind].source == source)
            continue;
        Plane& plane = planes_[source.kind];
        if (std::exchange(plane.source, source).file != source.file) {
            QImageReader reader(toQString(source.file));
            reader.setAutoTransform(true); // a phone saves its photographs lying down
            const QImage picture = reader.read();
            QBuffer bytes;
            picture.save(&bytes, "PNG", 100);
            plane.image = Image{.bytes = {bytes.data().begin(), bytes.data().end()}};
            plane.aspect = picture.isNull() ? 0 : static_cast<double>(picture.width()) / picture.height();
        }
        plane.entity.reset();
        if (plane.aspect == 0)
            continue;
        const Mesh sheet = sheetFor(source, plane.image, plane.aspect);
        plane.entity = std::make_unique<MeshEntity>(sheet, *shading_, parent_);
        plane.entity->setVertices({sheet.positions, sheet.normals});
        plane.entity->setLook({}, nullptr);
        isNew = true;
    }
    return isNew;
}

void ImagePlanes::addImagesTo(std::vector<const Image*>& images) const {
    for (const auto& [kind, plane] : planes_)
        images.push_back(plane.image.get());
}

} // namespace sinew
