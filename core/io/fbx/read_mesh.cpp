#include "core/io/fbx/read_mesh.h"

#include "core/math/rounding.h"
#include "core/mesh/triangulation.h"

namespace sinew::fbx {
namespace {

struct Corner {
    VertexIndex point;
    std::uint32_t polygon;
};

/// Values that are given for each control point, corner or polygon, directly or through indices.
class LayerElement {
public:
    LayerElement(const Record& record, std::string_view values, std::string_view indices, int width)
        : values_(record[values].numbers()), width_(width) {
        const std::string_view mapping = record["MappingInformationType"].text();
        if (mapping == "ByPolygonVertex")
            mapping_ = Mapping::Corner;
        else if (mapping == "ByPolygon")
            mapping_ = Mapping::Polygon;
        else if (mapping.starts_with("ByVert") || mapping == "ByControlPoint")
            mapping_ = Mapping::Point;
        if (record["ReferenceInformationType"].text() != "Direct")
            indices_ = record[indices].numbers();
    }

    bool empty() const { return values_.empty(); }
    int width() const { return width_; }

    /// Empty where the file has no value for the corner.
    std::span<const double> at(std::size_t index, Corner corner) const {
        const std::array<std::size_t, 4> places{0, index, corner.polygon, corner.point};
        const std::size_t place = places.at(static_cast<std::size_t>(mapping_));
        auto wanted = static_cast<double>(place);
        if (!indices_.empty())
            wanted = place < indices_.size() ? indices_[place] : -1;
        const auto row = asIndex(wanted, values_.size() / width_);
        return row ? values_.subspan(*row * width_, width_) : std::span<const double>();
    }

    /// Of unit length, or zero.
    Vec3 direction(std::size_t index, Corner corner) const {
        const auto given = at(index, corner);
        return given.empty() ? Vec3::Zero() : Vec3(given.data()).normalized();
    }

private:
    enum class Mapping { Same, Corner, Polygon, Point };

    std::span<const double> values_;
    std::span<const double> indices_;
    Mapping mapping_ = Mapping::Same;
    int width_;
};

class SurfaceReader {
public:
    SurfaceReader(const Object& geometry, Reading& reading)
        : record_(geometry.record), reading_(&reading), positions_((*record_)["Vertices"].numbers()),
          normals_((*record_)["LayerElementNormal"], "Normals", "NormalsIndex", 3),
          tangents_((*record_)["LayerElementTangent"], "Tangents", "TangentsIndex", 3),
          binormals_((*record_)["LayerElementBinormal"], "Binormals", "BinormalsIndex", 3),
          surface_{{.name = geometry.name}, positions_.size() / 3} {
        constexpr std::size_t mostSets = 8;
        for (const Record& layer : record_->all("LayerElementUV")) {
            if (const LayerElement uvs(layer, "UV", "UVIndex", 2); !uvs.empty() && uvSets_.size() < mostSets) {
                attributes_.emplace_back("TEXCOORD_" + std::to_string(uvSets_.size()), uvs);
                uvSets_.push_back(layer["Name"].text());
            }
        }
        for (std::size_t set = 0; const Record& layer : record_->all("LayerElementColor"))
            if (const LayerElement colours(layer, "Colors", "ColorIndex", 4); !colours.empty() && set < mostSets)
                attributes_.emplace_back("COLOR_" + std::to_string(set++), colours);
    }

    Surface read(std::span<const Object* const> materials, MaterialReader& materialReader) {
        readPolygons();
        vertexOfCorner_.resize(corners_.size());
        for (const Group& group : groups(materials.size())) {
            MeshPart part{.firstVertex = static_cast<VertexIndex>(surface_.points.size()),
                          .firstTriangle = static_cast<std::uint32_t>(surface_.mesh.triangles.size()),
                          .hasNormals = !normals_.empty()};
            if (!materials.empty())
                part.material = materialReader.material(*materials[group.material], uvSets_);
            addVertices(group, part);
            addTriangles(group, part);
            surface_.mesh.parts.push_back(std::move(part));
        }
        if (!surface_.mesh.triangles.empty())
            surface_.mesh.polygons = polygons();
        if (slivers_ > 0)
            reading_->report.warn(
                Message::tr("The mesh “%1” has %2 polygons of fewer than three corners, which were dropped.")
                    .arg(surface_.mesh.name, slivers_));
        if (tangles_ > 0)
            reading_->report.warn(Message::tr("The mesh “%1” has %2 tangled polygons, whose triangles may overlap.")
                                      .arg(surface_.mesh.name, tangles_));
        return std::move(surface_);
    }

private:
    /// The polygons of one part.
    struct Group {
        std::size_t material = 0;
        std::vector<std::uint32_t> polygons;
    };

    /// The last corner of each polygon is stored as its complement.
    void readPolygons() {
        const auto stored = (*record_)["PolygonVertexIndex"].numbers();
        reading_->allowance.takeBytes(stored.size(), sizeof(Corner) + sizeof(Triangle));
        corners_.reserve(stored.size());
        for (const double entry : stored) {
            const auto point = asIndex(entry < 0 ? -entry - 1 : entry, surface_.pointCount);
            if (!point)
                throw Error(Message::tr("The mesh “%1” has an index out of range.").arg(surface_.mesh.name));
            corners_.push_back({static_cast<VertexIndex>(*point), static_cast<std::uint32_t>(starts_.size() - 1)});
            if (entry < 0 || corners_.size() == stored.size())
                starts_.push_back(corners_.size());
        }
    }

    auto cornersOf(std::uint32_t polygon) const { return std::views::iota(starts_[polygon], starts_[polygon + 1]); }

    /// One for each material. A few runs that each lie on later control points stay apart, which keeps their order.
    std::vector<Group> groups(std::size_t materialCount) {
        const LayerElement slots((*record_)["LayerElementMaterial"], "Materials", "", 1);
        std::vector<Group> runs;
        bool rising = true;
        VertexIndex floor = 0;
        VertexIndex ceiling = 0;
        for (std::uint32_t polygon = 0; polygon + 1 < starts_.size(); ++polygon) {
            if (cornersOf(polygon).size() < 3) {
                ++slivers_;
                continue;
            }
            const auto slot = slots.at(starts_[polygon], corners_[starts_[polygon]]);
            const std::size_t material = slot.empty() ? 0 : asIndex(slot[0], materialCount).value_or(0);
            if (runs.empty() || runs.back().material != material) {
                runs.push_back({material});
                floor = ceiling;
            }
            runs.back().polygons.push_back(polygon);
            for (const std::uint32_t corner : cornersOf(polygon)) {
                rising = rising && corners_[corner].point >= floor;
                ceiling = std::max(ceiling, corners_[corner].point + 1);
            }
        }
        constexpr std::size_t few = 16;
        if (rising && runs.size() <= materialCount + few)
            return runs;
        std::vector<Group> merged(std::max<std::size_t>(materialCount, 1));
        for (const Group& run : runs) {
            merged[run.material].material = run.material;
            std::ranges::copy(run.polygons, std::back_inserter(merged[run.material].polygons));
        }
        std::erase_if(merged, [](const Group& group) { return group.polygons.empty(); });
        return merged;
    }

    bool alike(std::uint32_t one, std::uint32_t other) const {
        const auto agrees = [&](const LayerElement& layer) {
            return std::ranges::equal(layer.at(one, corners_[one]), layer.at(other, corners_[other]),
                                      [](double a, double b) { return std::abs(a - b) < floatRounding; });
        };
        return agrees(normals_) && agrees(tangents_) && agrees(binormals_) &&
               std::ranges::all_of(attributes_ | std::views::values, agrees);
    }

    void addVertices(const Group& group, MeshPart& part) {
        std::vector<std::pair<VertexIndex, std::uint32_t>> byPoint;
        for (const std::uint32_t polygon : group.polygons)
            for (const std::uint32_t corner : cornersOf(polygon))
                byPoint.emplace_back(corners_[corner].point, corner);
        // Sorting millions of corners takes too long to wait for.
        std::size_t comparisons = 0;
        std::ranges::sort(byPoint, [&](const auto& first, const auto& second) {
            if (++comparisons % (1U << 20) == 0)
                reading_->progress.poll();
            return first < second;
        });
        for (const auto& [name, layer] : attributes_)
            part.attributes.push_back({name, layer.width()});
        if (!tangents_.empty() && !normals_.empty())
            part.attributes.push_back({"TANGENT", 4});

        constexpr std::size_t mostCompared = 64;
        std::vector<std::uint32_t> distinct; // corners of the present point
        for (const auto& entry : byPoint) {
            const std::uint32_t corner = entry.second;
            if (!distinct.empty() && (corners_[distinct[0]].point != entry.first || distinct.size() > mostCompared))
                distinct.clear();
            const auto twin = std::ranges::find_if(distinct, [&](std::uint32_t other) { return alike(corner, other); });
            if (twin == distinct.end()) {
                addVertex(corner, part);
                distinct.push_back(corner);
            } else {
                vertexOfCorner_[corner] = vertexOfCorner_[*twin];
            }
        }
    }

    void addVertex(std::uint32_t index, MeshPart& part) {
        reading_->progress.poll();
        reading_->allowance.takeVertices(1);
        const Corner corner = corners_[index];
        vertexOfCorner_[index] = part.firstVertex + part.vertexCount++;
        surface_.points.push_back(corner.point);
        surface_.mesh.positions.emplace_back(positionOf(corner).cast<float>());
        const Vec3 normal = normals_.direction(index, corner);
        surface_.mesh.normals.emplace_back(normal.cast<float>());
        if (part.attributes.size() > attributes_.size()) {
            const Vec3 tangent = tangents_.direction(index, corner);
            std::vector<float>& values = part.attributes.back().values;
            values.insert(values.end(), tangent.begin(), tangent.end());
            values.push_back(normal.cross(tangent).dot(binormals_.direction(index, corner)) < 0 ? -1 : 1);
        }
        for (std::size_t set = 0; set < attributes_.size(); ++set) {
            const auto given = attributes_[set].second.at(index, corner);
            Attribute& attribute = part.attributes[set];
            const bool uv = attribute.width == 2;
            const double missing = uv ? 0 : 1;
            for (int i = 0; i < attribute.width; ++i) {
                const double value = given.empty() ? missing : given[i];
                // V runs up an image in FBX, and down it in Sinew.
                attribute.values.push_back(static_cast<float>(uv && i == 1 ? 1 - value : value));
            }
        }
    }

    void addTriangles(const Group& group, MeshPart& part) {
        std::vector<Triangle>& triangles = surface_.mesh.triangles;
        std::vector<Vec3> outline;
        for (const std::uint32_t polygon : group.polygons) {
            outline.clear();
            for (const std::uint32_t corner : cornersOf(polygon))
                outline.push_back(positionOf(corners_[corner]));
            reading_->progress.poll();
            tangles_ += triangulate(outline, starts_[polygon], triangles) ? 0 : 1;
        }
        for (Triangle& triangle : std::span(triangles).subspan(part.firstTriangle))
            for (VertexIndex& corner : triangle)
                corner = vertexOfCorner_[corner];
        part.triangleCount = triangles.size() - part.firstTriangle;
    }

    Polygons polygons() const {
        const Record& smoothing = (*record_)["LayerElementSmoothing"];
        const std::string_view mapping = smoothing["MappingInformationType"].text();
        const auto marks = smoothing["Smoothing"].numbers();
        Polygons kept{.pointOf = surface_.points};
        for (std::uint32_t polygon = 0; polygon + 1 < starts_.size(); ++polygon) {
            if (cornersOf(polygon).size() < 3)
                continue;
            kept.add(std::span(vertexOfCorner_).subspan(starts_[polygon], cornersOf(polygon).size()));
            if (mapping == "ByPolygon")
                kept.smoothingGroups.push_back(polygon < marks.size() ? asBits(marks[polygon]) : 0);
        }
        if (mapping == "ByEdge")
            kept.hardEdges = hardEdges(marks);
        std::vector<Vec3f> points(surface_.pointCount);
        for (VertexIndex point = 0; point < points.size(); ++point)
            points[point] = positionOf({point}).cast<float>();
        kept.keepStrays(points);
        return kept;
    }

    /// The file lists each edge as a corner that it starts at.
    std::vector<PointIndex> hardEdges(std::span<const double> areSmooth) const {
        const auto edges = (*record_)["Edges"].numbers();
        std::vector<PointIndex> ends;
        for (std::size_t edge = 0; edge < std::min(edges.size(), areSmooth.size()); ++edge) {
            if (const auto from = asIndex(edges[edge], corners_.size()); from && areSmooth[edge] == 0) {
                const std::uint32_t polygon = corners_[*from].polygon;
                const std::size_t to = *from + 1 < starts_[polygon + 1] ? *from + 1 : starts_[polygon];
                ends.insert(ends.end(), {corners_[*from].point, corners_[to].point});
            }
        }
        return ends;
    }

    Vec3 positionOf(Corner corner) const { return Vec3(&positions_[std::size_t{3} * corner.point]); }

    const Record* record_;
    Reading* reading_;
    std::span<const double> positions_;
    LayerElement normals_;
    LayerElement tangents_;
    LayerElement binormals_;
    std::vector<std::pair<std::string, LayerElement>> attributes_;
    std::vector<std::string_view> uvSets_;
    Surface surface_;
    std::vector<Corner> corners_;
    std::vector<std::uint32_t> starts_{0}; ///< Each polygon's first corner, and the end of the last.
    std::vector<VertexIndex> vertexOfCorner_;
    std::size_t slivers_ = 0;
    std::size_t tangles_ = 0;
};

} // namespace

Surface readSurface(const Object& geometry, std::span<const Object* const> materials, MaterialReader& materialReader,
                    Reading& reading) {
    return SurfaceReader(geometry, reading).read(materials, materialReader);
}

} // namespace sinew::fbx
