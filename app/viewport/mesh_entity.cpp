#include "app/viewport/mesh_entity.h"

#include "app/viewport/surface_material.h"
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

/// What covers a surface, by its number in the shaders.
enum class Coat { Material, Clay, Heat, Colours };

Coat coatOf(const MeshLook& look) {
    if (look.allWeights || !look.colours->empty())
        return Coat::Colours;
    if (look.heatJoint)
        return Coat::Heat;
    return look.clay ? Coat::Clay : Coat::Material;
}

QByteArray rawBytes(const auto& values) {
    return {reinterpret_cast<const char*>(std::data(values)),
            static_cast<qsizetype>(std::size(values) * sizeof(values[0]))};
}

Qt3DCore::QBuffer* makeBuffer(const QByteArray& bytes, Qt3DCore::QNode* owner) {
    auto* buffer = new Qt3DCore::QBuffer(owner);
    buffer->setData(bytes);
    return buffer;
}

QAttribute* floats(Qt3DCore::QBuffer* buffer, const QString& name, uint width, std::size_t count) {
    return new QAttribute(buffer, name, QAttribute::Float, width, static_cast<uint>(count));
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

bool hasLargerPolygons(const Mesh& mesh) {
    return !mesh.polygons->empty() && mesh.polygons->ends.size() < mesh.triangles.size();
}

void addIndices(QGeometry* geometry, const std::vector<VertexIndex>& indices) {
    auto* attribute = new QAttribute(makeBuffer(rawBytes(indices), geometry), QAttribute::UnsignedInt, 1,
                                     static_cast<uint>(indices.size()));
    attribute->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(attribute);
}

} // namespace

MeshEntity::MeshEntity(Shared<Mesh> mesh, Shading& shading, Qt3DCore::QNode* parent)
    : mesh_(std::move(mesh)), shading_(&shading), root_(std::make_unique<Qt3DCore::QEntity>()),
      positions_(new Qt3DCore::QBuffer(root_.get())), normals_(new Qt3DCore::QBuffer(root_.get())),
      heat_(new Qt3DCore::QBuffer(root_.get())) {
    positions_->setUsage(Qt3DCore::QBuffer::StreamDraw);
    normals_->setUsage(Qt3DCore::QBuffer::StreamDraw);
    std::vector<VertexArray> arrays{{"position", 3, positions_},
                                    {"normal", 3, normals_},
                                    {"weight", 3, heat_},
                                    {"colour", 4, makeBuffer(rawBytes(vertexColoursOf(*mesh_)), root_.get())}};
    const bool hasMoreMaps =
        std::ranges::any_of(mesh_->parts, [](const MeshPart& part) { return SurfaceMaterial(part).hasMoreMaps(); });
    for (const SurfaceMaterial::Map map : SurfaceMaterial::maps)
        if (map == SurfaceMaterial::Map::Colour || hasMoreMaps)
            arrays.push_back({QString("uv%1").arg(static_cast<int>(map)), 2,
                              makeBuffer(rawBytes(coordinatesOf(*mesh_, map)), root_.get())});
    for (const MeshPart& part : mesh_->parts)
        addPart(part, arrays);
    if (hasLargerPolygons(*mesh_))
        addEdges();
    // Only now: Qt3D 6.4 misses nodes that are added under one that it has just begun to take in.
    root_->setParent(parent);
}

void MeshEntity::addPart(const MeshPart& part, std::span<const VertexArray> arrays) {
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
    for (const auto& [name, width, buffer] : arrays)
        geometry->addAttribute(floats(buffer, name, width, mesh_->positions.size()));
    addIndices(geometry, indices);
    addMaterial(part, entity);
}

void MeshEntity::addEdges() {
    const Polygons& polygons = *mesh_->polygons;
    std::vector<VertexIndex> ends;
    polygons.forEachSide([&](std::uint32_t from, std::uint32_t to) {
        ends.insert(ends.end(), {polygons.corners[from], polygons.corners[to]});
    });
    auto* entity = new Qt3DCore::QEntity(root_.get());
    QGeometry* geometry = makeGeometry(entity, QGeometryRenderer::Lines);
    geometry->addAttribute(floats(positions_, "position", 3, mesh_->positions.size()));
    addIndices(geometry, ends);
    auto* material = new Qt3DRender::QMaterial(entity);
    material->setEffect(shading_->edgeEffect());
    entity->addComponent(material);
}

void MeshEntity::addMaterial(const MeshPart& part, Qt3DCore::QEntity* entity) {
    const SurfaceMaterial surface(part);
    auto* material = new Qt3DRender::QMaterial(entity);
    const auto parameter = [material](const char* name, const QVariant& value) {
        auto* added = new QParameter(name, value);
        material->addParameter(added);
        return added;
    };
    for (const SurfaceMaterial::Map map : SurfaceMaterial::maps) {
        const Texture* texture = surface.texture(map);
        Qt3DRender::QAbstractTexture* image =
            texture ? shading_->texture(*texture, SurfaceMaterial::isColour(map)) : nullptr;
        if (texture)
            images_.push_back(texture->image.get());
        if (map == SurfaceMaterial::Map::Colour || surface.hasMoreMaps())
            parameter(SurfaceMaterial::samplerName(map), QVariant::fromValue(image ? image : shading_->blankTexture()));
    }
    for (const auto& [name, value] : surface.factors())
        parameter(name, value);
    parameter("faceted", !part.hasNormals && part.topology == Topology::Triangles ? 1.0f : 0.0f);
    parts_.push_back({material, parameter("selected", 0.0f), parameter("coat", 0),
                      surface.source().alphaMode == AlphaMode::Blend, !surface.source().doubleSided,
                      surface.hasMoreMaps()});
    entity->addComponent(material);
}

bool MeshEntity::adopt(const Shared<Mesh>& mesh) {
    // Its textures are known by their images' addresses, so equal materials are not enough.
    const auto isSamePart = [](const MeshPart& first, const MeshPart& second) {
        return first.material.value_or(Shared<Material>()).is(second.material.value_or(Shared<Material>())) &&
               first == second;
    };
    if (!mesh.is(mesh_) && (mesh->triangles != mesh_->triangles || mesh->polygons != mesh_->polygons ||
                            !std::ranges::equal(mesh->parts, mesh_->parts, isSamePart)))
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
    if (shades.empty()) {
        heat_->setData(QByteArray(static_cast<qsizetype>(mesh_->positions.size() * sizeof(Vec3f)), 0));
        return;
    }
    // A stroke changes a few chunks, and only those are worked out again.
    const Weights& weights = *skin->weights;
    const bool isStroke =
        look_ && look == *look_ && skin->joints.is(heatJoints_) && heatSource_->vertexCount() == weights.vertexCount();
    QByteArray bytes =
        isStroke ? heat_->data() : QByteArray(static_cast<qsizetype>(weights.vertexCount() * sizeof(Vec3f)), 0);
    const std::span heat(reinterpret_cast<Vec3f*>(bytes.data()), weights.vertexCount());
    for (std::size_t chunk = 0; chunk < weights.chunks().size(); ++chunk) {
        if (isStroke && weights.chunks()[chunk].is(heatSource_->chunks()[chunk]))
            continue;
        const std::size_t first = chunk * Weights::chunkVertices;
        for (std::size_t vertex = first; vertex < std::min(first + Weights::chunkVertices, heat.size()); ++vertex) {
            heat[vertex].setZero();
            for (const Influence& influence : weights.row(vertex))
                heat[vertex] += influence.weight * shades[influence.slot];
        }
    }
    heatJoints_ = skin->joints;
    heat_->setData(bytes);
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
        Qt3DRender::QEffect* effect =
            shading_->meshEffect({part.culled && !look.xray ? side : Culling::None,
                                  look.xray || (part.blended && coatOf(look) == Coat::Material), part.hasMoreMaps,
                                  !hasLargerPolygons(*mesh_)});
        restructured = restructured || part.material->effect() != effect;
        part.material->setEffect(effect);
        part.selected->setValue(look.selected ? 1.0f : 0.0f);
        part.coat->setValue(static_cast<int>(coatOf(look)));
    }
    return restructured;
}

void addSquareEntity(const Shading& shading, Qt3DCore::QNode* parent) {
    auto* entity = new Qt3DCore::QEntity;
    QGeometry* geometry = makeGeometry(entity, QGeometryRenderer::Triangles);
    geometry->addAttribute(
        floats(makeBuffer(rawBytes(std::array<float, 8>{-1, -1, 1, -1, 1, 1, -1, 1}), geometry), "corner", 2, 4));
    addIndices(geometry, {0, 1, 2, 0, 2, 3});
    auto* material = new Qt3DRender::QMaterial(entity);
    material->setEffect(shading.squareEffect());
    entity->addComponent(material);
    entity->setParent(parent);
}

} // namespace sinew
