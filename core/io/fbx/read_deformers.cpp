#include "core/io/fbx/read_deformers.h"

#include "core/io/fbx/user_properties.h"
#include "core/math/rounding.h"

namespace sinew::fbx {
namespace {

/// The rows of a sparse array of control points, spread to the vertices. Empty where there are none.
Displacements differences(std::span<const double> indices, std::span<const double> values,
                          std::span<const double> percents, const Surface& surface, Reading& reading) {
    if (std::ranges::all_of(values, [](double value) { return value == 0; }))
        return {};

    std::vector<Vec3f> ofPoints(surface.pointCount, Vec3f::Zero());
    for (std::size_t row = 0; row < std::min(indices.size(), values.size() / 3); ++row)
        if (const auto point = asIndex(indices[row], surface.pointCount))
            ofPoints[*point] = (Vec3(&values[3 * row]) * (percents.empty() ? 1 : percents[row] / 100)).cast<float>();
    Displacements ofVertices;
    for (VertexIndex vertex = 0; vertex < surface.points.size(); ++vertex)
        ofVertices.append(vertex, ofPoints[surface.points[vertex]]);
    reading.allowance.takeBytes(ofVertices.entries().size(), sizeof(Displacements::Entry));
    return ofVertices;
}

MorphChannel readChannel(const Object& object, Surface& surface, Reading& reading) {
    const std::vector<const Object*> shapes = object.sourcesOf("Geometry", "Shape");
    const auto stated = (*object.record)["FullWeights"].numbers();
    const auto usable = [](double percent) { return std::abs(percent) > floatRounding && std::abs(percent) < 1e9; };
    const bool sound = stated.size() == shapes.size() && std::ranges::all_of(stated, usable) &&
                       std::ranges::adjacent_find(stated, std::greater_equal()) == stated.end();
    MorphChannel channel{&object};
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        reading.progress.poll();
        reading.allowance.takeBytes(sizeof(MorphTarget));
        channel.fullPercents.push_back(sound ? stated[i]
                                             : 100.0 * static_cast<double>(i + 1) / static_cast<double>(shapes.size()));
        const Record& shape = *shapes[i]->record;
        const auto indices = shape["Indexes"].numbers();
        // Blender puts the weights of a shape's vertex group here instead.
        const auto percents =
            !sound && shapes.size() == 1 && stated.size() == indices.size() ? stated : std::span<const double>();
        // Maya calls a channel "deformer.shape".
        const bool byShape = shapes.size() > 1 || object.name.empty() || object.name.ends_with("." + shapes[i]->name);
        surface.mesh.morphTargets.push_back(
            {byShape ? shapes[i]->name : object.name,
             differences(indices, shape["Vertices"].numbers(), percents, surface, reading),
             differences(indices, shape["Normals"].numbers(), percents, surface, reading)});
    }
    return channel;
}

/// In the file, `Transform` takes the mesh to the bone as they were bound.
Mat4 inverseBindOf(const Record& cluster) {
    constexpr std::size_t entries = 16;
    Affine matrix = Affine::Identity();
    if (const auto stored = cluster["Transform"].numbers(); stored.size() == entries)
        matrix.affine() = Mat4(stored.data()).topRows<3>();
    else if (const auto link = cluster["TransformLink"].numbers(); link.size() == entries)
        matrix = Affine(Mat4(link.data())).inverse();
    return matrix.matrix();
}

class SkinReader {
public:
    SkinReader(std::size_t pointCount, const JointFinder& findJoint, Reading& reading)
        : findJoint_(&findJoint), reading_(&reading) {
        reading.allowance.takeBytes(pointCount, sizeof(std::vector<Influence>));
        rows_.resize(pointCount);
    }

    void addCluster(const Record& cluster, const Object& bone) {
        reading_->progress.poll();
        const JointSlot slot = slotOf((*findJoint_)(&bone), inverseBindOf(cluster));
        const auto indices = cluster["Indexes"].numbers();
        const auto weights = cluster["Weights"].numbers();
        reading_->allowance.takeBytes(indices.size(), sizeof(Influence));
        for (std::size_t i = 0; i < std::min(indices.size(), weights.size()); ++i)
            if (const auto point = asIndex(indices[i], rows_.size()))
                rows_[*point].push_back({slot, static_cast<float>(weights[i])});
    }

    std::optional<Skin> finish(std::span<const VertexIndex> points, const std::string& name) {
        constexpr int mostInfluences = 256;
        std::size_t width = 0;
        for (std::vector<Influence>& row : rows_) {
            normalise(row, mostInfluences);
            width = std::max(width, row.size());
        }
        if (width == 0)
            return std::nullopt;
        width = std::max<std::size_t>(width, 4);
        reading_->allowance.takeBytes(points.size(), width * sizeof(Influence));
        Weights weights(points.size(), static_cast<int>(width));
        for (std::size_t vertex = 0; vertex < points.size(); ++vertex) {
            std::vector<Influence>& row = rows_[points[vertex]];
            if (row.empty())
                row.push_back({slotOf((*findJoint_)(nullptr), Mat4::Identity()), 1});
            weights.setRow(vertex, row);
        }
        return Skin{name, std::move(joints_), std::move(weights)};
    }

private:
    JointSlot slotOf(NodeId node, const Mat4& inverseBind) {
        const auto [entry, isNew] = slots_.try_emplace(node, joints_.size());
        if (isNew)
            joints_.push_back({node, inverseBind});
        if (joints_.size() > maxJointsInSkin)
            throw Error(Message::tr("A skin has more than the limit of %1 joints.").arg(maxJointsInSkin));
        return entry->second;
    }

    const JointFinder* findJoint_;
    Reading* reading_;
    std::vector<std::vector<Influence>> rows_; ///< For each control point.
    std::vector<SkinJoint> joints_;
    std::map<NodeId, JointSlot> slots_;
};

} // namespace

double MorphChannel::amount(std::size_t shape, double percent) const {
    // The plain mesh is one more stop, at 0. Beyond the outer stops, the outer spans go on.
    std::vector<double> stops = fullPercents;
    stops.insert(std::ranges::upper_bound(stops, 0.0), 0);
    const auto above = std::upper_bound(stops.begin() + 1, stops.end() - 1, percent);
    const double share = (percent - *(above - 1)) / (*above - *(above - 1));
    if (fullPercents[shape] == *above)
        return share;
    return fullPercents[shape] == *(above - 1) ? 1 - share : 0;
}

double MorphChannel::restPercent() const {
    return object->hasOwn("DeformPercent") ? object->number("DeformPercent")
                                           : (*object->record)["DeformPercent"].number().value_or(0);
}

std::vector<MorphChannel> readMorphs(const Object& geometry, Surface& surface, Reading& reading) {
    std::vector<MorphChannel> channels;
    for (const Object* deformer : geometry.sourcesOf("Deformer", "BlendShape"))
        for (const Object* channel : deformer->sourcesOf("Deformer", "BlendShapeChannel"))
            channels.push_back(readChannel(*channel, surface, reading));
    return channels;
}

std::optional<Affine> meshBindWorld(const Object& geometry) {
    for (const Object* skin : geometry.sourcesOf("Deformer", "Skin"))
        for (const Object* cluster : skin->sourcesOf("Deformer", "Cluster"))
            if (const auto link = (*cluster->record)["TransformLink"].numbers(); link.size() == 16)
                if (Affine world(Mat4(link.data()) * inverseBindOf(*cluster->record)); invertible(world))
                    return world;
    return std::nullopt;
}

std::vector<float> dualQuaternionShares(const Object& geometry, std::span<const VertexIndex> points,
                                        std::size_t pointCount) {
    const std::vector<const Object*> skins = geometry.sourcesOf("Deformer", "Skin");
    if (skins.empty())
        return {};
    const Record& skin = *skins[0]->record;
    const std::string_view method = skin["SkinningType"].text();
    std::vector<float> ofPoints(pointCount, method == "DualQuaternion" ? 1.0f : 0.0f);
    const auto indices = skin["Indexes"].numbers();
    const auto blends = skin["BlendWeights"].numbers();
    for (std::size_t row = 0; method == "Blend" && row < blends.size(); ++row)
        if (const auto point = asIndex(row < indices.size() ? indices[row] : static_cast<double>(row), pointCount))
            ofPoints[*point] = blends[row] > 0 ? static_cast<float>(std::min(blends[row], 1.0)) : 0;
    if (std::ranges::all_of(ofPoints, [](float share) { return share == 0; }))
        return {};
    std::vector<float> ofVertices(points.size());
    std::ranges::transform(points, ofVertices.begin(), [&](VertexIndex point) { return ofPoints[point]; });
    return ofVertices;
}

std::optional<Skin> readSkin(const Object& geometry, std::span<const VertexIndex> points, std::size_t pointCount,
                             const JointFinder& findJoint, const std::string& owner, Reading& reading) {
    const std::vector<const Object*> skins = geometry.sourcesOf("Deformer", "Skin");
    if (skins.empty())
        return std::nullopt;
    if (skins.size() > 1)
        reading.report.warn(
            Message::tr("“%1” has %2 skin deformers; only the first is kept.").arg(owner, skins.size()));

    SkinReader reader(pointCount, findJoint, reading);
    bool additive = false;
    for (const Object* cluster : skins[0]->sourcesOf("Deformer", "Cluster")) {
        const Record& record = *cluster->record;
        additive = additive || record["Mode"].text() == "Additive";
        if (const auto bones = cluster->sourcesOf("Model"); !bones.empty())
            reader.addCluster(record, *bones[0]);
        else if (!record["Weights"].numbers().empty())
            reading.report.warn(
                Message::tr("“%1” has weights for a bone that the file lacks; they were dropped.").arg(owner));
    }
    if (additive)
        reading.report.warn(Message::tr("“%1” uses additive skinning; its weights were normalised.").arg(owner));
    std::optional<Skin> skin = reader.finish(points, skins[0]->name);
    if (skin)
        skin->carried = withExtras(*skins[0]);
    return skin;
}

} // namespace sinew::fbx
