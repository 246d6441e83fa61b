#include "core/io/gltf/compression.h"

#include "core/io/gltf/meshopt_decoding.h"
#include "core/io/gltf/source.h"

#include <draco/compression/decode.h>
#include <draco/compression/point_cloud/point_cloud_decoder.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>
#include <meshoptimizer.h>

namespace sinew::gltf {
namespace {

/// The library asserts on sizes that the extension forbids, so each is checked first.
bool unpackMeshopt(ByteView from, Bytes& to, std::size_t count, std::size_t stride, std::string_view mode) {
    if (mode == "ATTRIBUTES")
        return stride > 0 && stride <= 256 && stride % 4 == 0 &&
               (!from.empty() && from.front() == attributesVersion1
                    ? decodeAttributesVersion1(from, to, stride)
                    : meshopt_decodeVertexBuffer(to.data(), count, stride, from.data(), from.size()) == 0);
    if (stride != 2 && stride != 4)
        return false;
    if (mode == "TRIANGLES")
        return count % 3 == 0 && meshopt_decodeIndexBuffer(to.data(), count, stride, from.data(), from.size()) == 0;
    return mode == "INDICES" && meshopt_decodeIndexSequence(to.data(), count, stride, from.data(), from.size()) == 0;
}

bool unfilter(Bytes& values, std::size_t count, std::size_t stride, std::string_view filter) {
    if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8))
        meshopt_decodeFilterOct(values.data(), count, stride);
    else if (filter == "QUATERNION" && stride == 8)
        meshopt_decodeFilterQuat(values.data(), count, stride);
    else if (filter == "EXPONENTIAL" && stride % 4 == 0)
        meshopt_decodeFilterExp(values.data(), count, stride);
    else if (filter == "COLOR" && (stride == 4 || stride == 8))
        decodeColourFilter(values, stride);
    else
        return filter == "NONE";
    return true;
}

Error damagedDraco() {
    return Error(Message::tr("Its Draco-compressed data is damaged."));
}

/// Draco sets memory aside for the counts that open its stream before it reads on, so they are checked first.
void allowForDraco(draco::DecoderBuffer buffer, Allowance& allowance) {
    draco::DracoHeader header{};
    if (!draco::PointCloudDecoder::DecodeHeader(&buffer, &header).ok())
        throw damagedDraco();
    if (header.version_major != 2 || header.version_minor != 2)
        throw Error(Message::tr("Its Draco data is not of version 2.2, as glTF requires."));
    draco::GeometryMetadata metadata;
    std::uint8_t traversal = 0;
    std::array<std::uint32_t, 2> counts{}; // of vertices and faces, in an order that depends on the method
    if (((header.flags & METADATA_FLAG_MASK) != 0 &&
         !draco::MetadataDecoder().DecodeGeometryMetadata(&buffer, &metadata)) ||
        (header.encoder_method == draco::MESH_EDGEBREAKER_ENCODING && !buffer.Decode(&traversal)))
        throw damagedDraco();
    for (std::uint32_t& count : counts) {
        if (!draco::DecodeVarint(&count, &buffer))
            throw damagedDraco();
        constexpr std::size_t workingBytesForEach = 48;
        allowance.takeBytes(count, workingBytesForEach);
    }
}

int componentTypeOf(draco::DataType type) {
    switch (type) {
    case draco::DT_INT8: return TINYGLTF_COMPONENT_TYPE_BYTE;
    case draco::DT_UINT8: return TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE;
    case draco::DT_INT16: return TINYGLTF_COMPONENT_TYPE_SHORT;
    case draco::DT_UINT16: return TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT;
    case draco::DT_UINT32: return TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    case draco::DT_FLOAT32: return TINYGLTF_COMPONENT_TYPE_FLOAT;
    default: throw damagedDraco();
    }
}

Bytes valuesOf(const draco::PointAttribute& attribute, std::uint32_t pointCount, Allowance& allowance) {
    const auto size = static_cast<std::size_t>(attribute.byte_stride());
    allowance.takeBytes(pointCount, size);
    if (attribute.buffer() == nullptr ||
        (!attribute.is_mapping_identity() && attribute.indices_map_size() < pointCount))
        throw damagedDraco();
    const ByteView table(attribute.buffer()->data(), attribute.buffer()->data_size());
    Bytes values;
    values.reserve(pointCount * size);
    for (draco::PointIndex point(0); point < pointCount; ++point) {
        const std::size_t offset = attribute.mapped_index(point).value() * size;
        if (!fitsWithin(table.size(), offset, size, 1, 1))
            throw damagedDraco();
        append(values, table.subspan(offset, size));
    }
    return values;
}

} // namespace

const Json& meshoptOf(const Json& view) {
    const Json& extensions = memberOf(view, "extensions");
    return memberOf(extensions, extensions.contains(meshoptExtension) ? meshoptExtension : newerMeshoptExtension);
}

Bytes decodeMeshopt(ByteView compressed, const Json& extension, Allowance& allowance) {
    const std::size_t count = sizeOf(extension, "count");
    const std::size_t stride = sizeOf(extension, "byteStride");
    allowance.takeBytes(count, stride);
    Bytes values(count * stride);
    if (values.empty() || !unpackMeshopt(compressed, values, count, stride, stringOf(extension, "mode")) ||
        !unfilter(values, count, stride, stringOf(extension, "filter", "NONE")))
        throw Error(Message::tr("Its meshopt-compressed data is damaged."));
    return values;
}

std::vector<DecodedAccessor> decodeDraco(ByteView compressed, const Json& primitive,
                                         std::span<const AccessorEntry> accessors, Allowance& allowance) {
    draco::DecoderBuffer buffer;
    buffer.Init(reinterpret_cast<const char*>(compressed.data()), compressed.size());
    allowForDraco(buffer, allowance);
    auto outcome = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!outcome.ok())
        throw damagedDraco();
    const std::unique_ptr<draco::Mesh> mesh = std::move(outcome).value();

    std::vector<DecodedAccessor> decoded;
    if (primitive.contains("indices")) {
        const std::size_t indices = accessorIndexOf(primitive, "indices", accessors.size());
        allowance.takeBytes(mesh->num_faces(), sizeof(draco::Mesh::Face));
        Bytes values;
        for (draco::FaceIndex face(0); face < mesh->num_faces(); ++face)
            append(values, bytesOf(mesh->face(face)));
        decoded.push_back(
            {indices, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, std::size_t{3} * mesh->num_faces(), std::move(values)});
    }
    const Json& ids = memberOf(memberOf(memberOf(primitive, "extensions"), dracoExtension), "attributes");
    for (const auto& id : ids.items()) {
        const std::size_t accessor = accessorIndexOf(memberOf(primitive, "attributes"), id.key(), accessors.size());
        const draco::PointAttribute* attribute = mesh->GetAttributeByUniqueId(sizeOf(ids, id.key()));
        if (attribute == nullptr || std::cmp_not_equal(attribute->num_components(), accessors[accessor].width))
            throw damagedDraco();
        decoded.push_back({accessor, componentTypeOf(attribute->data_type()), mesh->num_points(),
                           valuesOf(*attribute, mesh->num_points(), allowance)});
    }
    return decoded;
}

} // namespace sinew::gltf
