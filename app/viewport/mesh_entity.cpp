#include "app/viewport/mesh_entity.h"

#include "app/widgets/theme.h"

#include <QVector4D>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QParameter>

namespace sinew {

using Qt3DCore::QAttribute;
using Qt3DCore::QGeometry;
using Qt3DRender::QGeometryRenderer;
using Qt3DRender::QParameter;

namespace {

struct SurfaceVertex {
    std::array<float, 2> uv{0, 0};
    std::array<float, 4> colour{1, 1, 1, 1};
};

QByteArray rawBytes(const auto& values) {
    return {reinterpret_cast<const char*>(std::data(values)),
            static_cast<qsizetype>(std::size(values) * sizeof(values[0]))};
}

Qt3DCore::QBuffer* makeBuffer(const QByteArray& bytes, Qt3DCore::QNode* owner) {
    auto* buffer = new Qt3DCore::QBuffer(owner);
    buffer->setData(bytes);
    return buffer;
}

QAttribute* floats(Qt3DCore::QBuffer* buffer, const QString& name, uint width, std::size_t count, uint offset = 0,
                   uint stride = 0) {
    return new QAttribute(buffer, name, QAttribute::Float, width, static_cast<uint>(count), offset, stride);
}

/// With fixed bounds, so that Qt3D does not go through every vertex whenever they change. Nothing is culled by them.
QGeometry* makeGeometry(Qt3DCore::QEntity* entity, QGeometryRenderer::PrimitiveType type) {
    auto* geometry = new QGeometry(entity);
    QAttribute* bounds =
        floats(makeBuffer(rawBytes(std::array<float, 6>{-1, -1, -1, 1, 1, 1}), geometry), "bounds", 3, 2);
    geometry->addAttribute(bounds);
    geometry->setBoundingVolumePositionAttribute(bounds);
    auto* renderer = new QGeometryRenderer(entity);
    renderer->setGeometry(geometry);
    renderer->setPrimitiveType(type);
    entity->addComponent(renderer);
    return geometry;
}

void addIndices(QGeometry* geometry, const std::vector<VertexIndex>& indices) {
    auto* attribute = new QAttribute(makeBuffer(rawBytes(indices), geometry), QAttribute::UnsignedInt, 1,
                                     static_cast<uint>(indices.size()));
    attribute->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(attribute);
}

const Texture* baseTexture(const MeshPart& part) {
    if (!part.material)
        return nullptr;
    const std::vector<Texture>& textures = (*part.material)->textures;
    const auto found = std::ranges::find(textures, baseColourSlot, &Texture::slot);
    return found == textures.end() ? nullptr : &*found;
}

std::vector<SurfaceVertex> surfaceOf(const Mesh& mesh) {
    std::vector<SurfaceVertex> vertices(mesh.positions.size());
    for (const MeshPart& part : mesh.parts) {
        const auto copy = [&](const Attribute* attribute, auto member) {
            for (std::size_t vertex = 0; attribute && vertex < part.vertexCount; ++vertex) {
                auto& target = vertices[part.firstVertex + vertex].*member;
                std::copy_n(&attribute->values[vertex * attribute->width],
                            std::min<std::size_t>(attribute->width, target.size()), target.begin());
            }
        };
        const Texture* texture = baseTexture(part);
        copy(part.attribute("TEXCOORD_" + std::to_string(texture ? texture->uvSet : 0)), &SurfaceVertex::uv);
        copy(part.attribute("COLOR_0"), &SurfaceVertex::colour);
    }
    return vertices;
}

} // namespace

MeshEntity::MeshEntity(Shared<Mesh> mesh, Shading& shading, Qt3DCore::QNode* parent)
    : mesh_(std::move(mesh)), shading_(&shading), root_(std::make_unique<Qt3DCore::QEntity>()),
      positions_(new Qt3DCore::QBuffer(root_.get())), normals_(new Qt3DCore::QBuffer(root_.get())),
      heat_(new Qt3DCore::QBuffer(root_.get())) {
    positions_->setUsage(Qt3DCore::QBuffer::StreamDraw);
    normals_->setUsage(Qt3DCore::QBuffer::StreamDraw);
    Qt3DCore::QBuffer* surface = makeBuffer(rawBytes(surfaceOf(*mesh_)), root_.get());
    for (const MeshPart& part : mesh_->parts)
        addPart(part, surface);
    // Only now: Qt3D 6.4 misses nodes that are added under one that it has just begun to take in.
    root_->setParent(parent);
}

void MeshEntity::addPart(const MeshPart& part, Qt3DCore::QBuffer* surface) {
    std::vector<VertexIndex> indices;
    for (const Triangle& triangle : std::span(mesh_->triangles).subspan(part.firstTriangle, part.triangleCount))
        indices.insert(indices.end(), triangle.begin(), triangle.end());
    for (const VertexIndex index : part.strokeIndices)
        indices.push_back(part.firstVertex + index);
    if (indices.empty())
        return;

    constexpr std::array types{QGeometryRenderer::Triangles, QGeometryRenderer::Lines, QGeometryRenderer::Points};
    auto* entity = new Qt3DCore::QEntity(root_.get());
    QGeometry* geometry = makeGeometry(entity, types[static_cast<std::size_t>(part.topology)]);
    const std::size_t count = mesh_->positions.size();
    geometry->addAttribute(floats(positions_, "position", 3, count));
    geometry->addAttribute(floats(normals_, "normal", 3, count));
    geometry->addAttribute(floats(heat_, "weight", 3, count));
    geometry->addAttribute(floats(surface, "uv", 2, count, offsetof(SurfaceVertex, uv), sizeof(SurfaceVertex)));
    geometry->addAttribute(floats(surface, "colour", 4, count, offsetof(SurfaceVertex, colour), sizeof(SurfaceVertex)));
    addIndices(geometry, indices);
    addMaterial(part, entity);
}

void MeshEntity::addMaterial(const MeshPart& part, Qt3DCore::QEntity* entity) {
    const Material clay{.baseColour = part.attribute("COLOR_0") ? Vec4::Ones() : Vec4(0.42, 0.43, 0.45, 1),
                        .doubleSided = true};
    const Material& source = part.material ? **part.material : clay;
    auto* material = new Qt3DRender::QMaterial(entity);
    const auto parameter = [material](const char* name, const QVariant& value) {
        auto* added = new QParameter(name, value);
        material->addParameter(added);
        return added;
    };
    const Texture* texture = baseTexture(part);
    Qt3DRender::QAbstractTexture* image = texture ? shading_->texture(*texture) : nullptr;
    if (texture)
        images_.push_back(texture->image.get());
    const Vec4f colour = source.baseColour.cast<float>();
    parameter("baseColour", QVector4D(colour[0], colour[1], colour[2], colour[3]));
    parameter("baseTexture", QVariant::fromValue(image ? image : shading_->blankTexture()));
    parameter("alphaCutoff", source.alphaMode == AlphaMode::Mask ? static_cast<float>(source.alphaCutoff) : -1.0f);
    parameter("usesAlpha", source.alphaMode == AlphaMode::Blend ? 1.0f : 0.0f);
    parameter("unlit", source.carried.json.find("\"KHR_materials_unlit\"") == std::string::npos ? 0.0f : 1.0f);
    parameter("faceted", !part.hasNormals && part.topology == Topology::Triangles ? 1.0f : 0.0f);
    parts_.push_back({material, parameter("highlight", 0.0f), parameter("heatShown", 0.0f),
                      parameter("allWeights", 0.0f), source.alphaMode == AlphaMode::Blend, !source.doubleSided});
    entity->addComponent(material);
}

bool MeshEntity::adopt(const Shared<Mesh>& mesh) {
    // Its textures are known by their images' addresses, so equal materials are not enough.
    const auto isSamePart = [](const MeshPart& first, const MeshPart& second) {
        return first.material.value_or(Shared<Material>()).is(second.material.value_or(Shared<Material>())) &&
               first == second;
    };
    if (!mesh.is(mesh_) &&
        (mesh->triangles != mesh_->triangles || !std::ranges::equal(mesh->parts, mesh_->parts, isSamePart)))
        return false;
    mesh_ = mesh;
    return true;
}

void MeshEntity::setVertices(const Vertices& vertices) {
    positions_->setData(rawBytes(vertices.positions));
    normals_->setData(rawBytes(vertices.normals));
}

void MeshEntity::setHeat(const MeshLook& look, const Skin* skin) {
    if (!look.colours->empty()) {
        heat_->setData(rawBytes(*look.colours));
        return;
    }
    // What a whole weight on each joint gives: its colour, or for a heat map 1 in the first place.
    std::vector<Vec3f> shades;
    for (const SkinJoint& joint : skin&& look.showsWeights() ? *skin->joints : std::span<const SkinJoint>()) {
        const QColor colour = theme::jointColour(joint.node.value);
        const float own = joint.node == look.heatJoint ? 1 : 0;
        shades.emplace_back(look.allWeights ? Vec3f(Vec3f(colour.redF(), colour.greenF(), colour.blueF()).cwiseAbs2())
                                            : Vec3f(own, 0, 0));
    }
    std::vector<Vec3f> heat(mesh_->positions.size(), Vec3f::Zero());
    for (std::size_t vertex = 0; skin && !shades.empty() && vertex < heat.size(); ++vertex)
        for (const Influence& influence : skin->weights->row(vertex))
            heat[vertex] += influence.weight * shades[influence.slot];
    heat_->setData(rawBytes(heat));
}

bool MeshEntity::setLook(const MeshLook& look, const Skin* skin) {
    const Shared<Weights> weights = skin && look.showsWeights() ? skin->weights : Shared<Weights>();
    if (!look_ || look.heatJoint != look_->heatJoint || look.allWeights != look_->allWeights ||
        !look.colours.is(look_->colours) || !weights.is(heatSource_))
        setHeat(look, skin);
    heatSource_ = weights;
    if (std::exchange(look_, look) == look)
        return false;
    bool restructured = false;
    for (const Part& part : parts_) {
        const Culling side = look.mirrored ? Culling::BackOfMirrored : Culling::Back;
        Qt3DRender::QEffect* effect = shading_->meshEffect(part.culled && !look.xray ? side : Culling::None,
                                                           look.xray || (part.blended && !look.showsWeights()));
        restructured = restructured || part.material->effect() != effect;
        part.material->setEffect(effect);
        part.highlight->setValue(look.selected ? 1.0f : 0.0f);
        part.heatShown->setValue(look.showsWeights() ? 1.0f : 0.0f);
        part.allWeights->setValue(look.allWeights || !look.colours->empty() ? 1.0f : 0.0f);
    }
    return restructured;
}

void addGridEntity(const Shading& shading, Qt3DCore::QNode* parent) {
    auto* entity = new Qt3DCore::QEntity;
    QGeometry* geometry = makeGeometry(entity, QGeometryRenderer::Triangles);
    geometry->addAttribute(
        floats(makeBuffer(rawBytes(std::array<float, 8>{-1, -1, 1, -1, 1, 1, -1, 1}), geometry), "corner", 2, 4));
    addIndices(geometry, {0, 1, 2, 0, 2, 3});
    auto* material = new Qt3DRender::QMaterial(entity);
    material->setEffect(shading.gridEffect());
    entity->addComponent(material);
    entity->setParent(parent);
}

} // namespace sinew
