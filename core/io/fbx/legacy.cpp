#include "core/io/fbx/legacy.h"

#include "core/io/encoding.h"
#include "core/io/fbx/conventions.h"
#include "core/io/fbx/legacy_keys.h"
#include "core/io/fbx/scene.h"
#include "core/io/text.h"

namespace sinew::fbx {
namespace {

using FileId = std::int64_t;

Record property(std::string_view name, double value) {
    return {"P", {std::string(name), "", "", "", value}};
}

/// FBX 6 lists an array's numbers as separate values, and its properties have no label.
void upgradeSpelling(Record& record) {
    constexpr auto arrays = std::to_array<std::string_view>(
        {"Vertices", "PolygonVertexIndex", "Normals", "NormalsIndex", "UV", "UVIndex", "Colors", "ColorIndex",
         "Materials", "Indexes", "Weights", "BlendWeights", "Transform", "TransformLink"});
    if (std::ranges::count(arrays, record.name) > 0 && record.number()) {
        std::vector<double> numbers(record.values.size());
        for (std::size_t i = 0; i < numbers.size(); ++i)
            numbers[i] = record.number(i).value_or(std::numeric_limits<double>::quiet_NaN());
        record.values = {std::move(numbers)};
    } else if (record.name == "Properties60") {
        record.name = "Properties70";
    } else if (record.name == "Property" && record.values.size() >= 3) {
        record.values.emplace(record.values.begin() + 2, "");
    }
    std::ranges::for_each(record.children, upgradeSpelling);
}

/// In FBX 6, objects go by their names, a model holds its own geometry and shapes, and takes hold their own curves.
class Upgrade {
public:
    explicit Upgrade(Reading& reading) : reading_(&reading) {}

    void run(Record& root) {
        upgradeSpelling(root);
        Record settings = root["Objects"]["GlobalSettings"];
        settings.name = "GlobalSettings";
        const Record& rate = root["Version5"]["Settings"]["FrameRate"];
        Record properties = settings["Properties70"];
        properties.children.insert(
            properties.children.begin(),
            {property("TimeMode", customTimeMode), property("CustomFrameRate", parseNumber(rate.text()).value_or(0))});
        settings.children = {{"Properties70", {}, std::move(properties.children)}};

        const Record info = root["Objects"]["SceneInfo"];
        if (Object{&info}.text("Original|ApplicationName").starts_with("3ds Max"))
            automatic_ = AutomaticTangents::Clamped;
        for (Record& section : root.children)
            if (section.name == "FBXHeaderExtension")
                section.children.push_back(info);
        for (Record& section : root.children)
            if (section.name == "Objects")
                for (Record& object : section.children)
                    addObject(std::move(object));
        for (const Record& connection : root["Connections"].children)
            addConnection(connection);
        connectTextures();
        for (const Record& take : root["Takes"].all("Take"))
            addTake(take);
        if (guessed_)
            reading_->report.warn(
                Message::tr("Some tangents of this FBX 6 file are of an unknown kind, and were taken as automatic."));
        // These come first, so they are the ones that are found.
        root.children.insert(root.children.begin(), std::move(settings));
        root.children.insert(root.children.begin(), std::move(objects_));
        root.children.insert(root.children.begin(), std::move(connections_));
    }

private:
    FileId add(std::string_view kind, std::string_view name, std::string_view subclass,
               std::vector<Record> children = {}) {
        reading_->allowance.takeBytes(4 * sizeof(Record));
        const FileId id = std::ssize(objects_.children) + 1;
        objects_.children.push_back({std::string(kind),
                                     {id, std::string(name).append(classSeparator), std::string(subclass)},
                                     std::move(children)});
        return id;
    }

    const Record& recordOf(FileId id) const { return objects_.children[id - 1]; }

    FileId idOf(std::string_view fullName) const {
        const auto found = ids_.find(fullName);
        return found == ids_.end() ? 0 : found->second;
    }

    void connect(FileId source, FileId destination, std::string_view to = {}) {
        connections_.children.push_back({"C", {to.empty() ? "OO" : "OP", source, destination, std::string(to)}});
    }

    void addObject(Record object) {
        const bool hasMesh = object.name == "Model" && object["Vertices"].exists();
        const FileId id = add(object.name, withoutClass(object.text()), object.text(1),
                              hasMesh ? std::vector{object["Properties70"]} : std::move(object.children));
        ids_.emplace(object.text(), id);
        if (object.name == "Model" && (object.text(1).starts_with("Nurb") || object.text(1) == "Patch"))
            connect(add("Geometry", "", object.text(1)), id);
        if (!hasMesh)
            return;

        const FileId shapes = add("Deformer", "", "BlendShape");
        for (const Record& shape : object.all("Shape")) {
            // The model has a property of the shape's name.
            const double percent = Object{&object}.number(shape.text());
            const FileId channel = add("Deformer", shape.text(), "BlendShapeChannel", {{"DeformPercent", {percent}}});
            connect(channel, shapes);
            connect(add("Geometry", shape.text(), "Shape", shape.children), channel);
            channels_[{id, std::string(shape.text())}] = channel;
        }
        std::erase_if(object.children, [](const Record& child) { return child.name == "Properties70"; }); // the model's
        const FileId geometry = geometries_[id] = add("Geometry", "", "Mesh", std::move(object.children));
        connect(shapes, geometry);
        connect(geometry, id);
    }

    void addConnection(const Record& connection) {
        const FileId source = idOf(connection.text(1));
        FileId destination = idOf(connection.text(2));
        if (source == 0 || destination == 0 || (connection.text() != "OO" && connection.text() != "OP"))
            return;
        if (const auto geometry = geometries_.find(destination); geometry != geometries_.end()) {
            const std::string& kind = recordOf(source).name;
            if (kind == "Texture" || kind == "Material")
                (kind == "Texture" ? textures_ : materials_)[destination].push_back(source);
            if (kind == "Deformer")
                destination = geometry->second;
        }
        connect(source, destination, connection.text(3));
    }

    /// Older files give textures to polygons rather than to materials.
    void connectTextures() {
        for (const auto& [model, textures] : textures_) {
            if (textures.size() == 1 && !materials_[model].empty())
                for (const FileId material : materials_[model])
                    connect(textures[0], material, "DiffuseColor");
            else
                reading_->report.warn(
                    Message::tr("The textures that FBX 6 gives to the polygons of “%1” were left out.")
                        .arg(legible(withoutClass(recordOf(model).text(1)))));
        }
    }

    void addTake(const Record& take) {
        const FileId stack = add("AnimationStack", take.text(), "");
        const FileId layer = add("AnimationLayer", "", "");
        connect(layer, stack);
        for (const Record& model : take.all("Model"))
            if (const FileId target = idOf(model.text()); target != 0)
                for (const Record& channel : model.all("Channel"))
                    addChannel(channel, target, layer);
    }

    void addChannel(const Record& channel, FileId target, FileId layer) {
        std::string_view name = channel.text();
        if (name == "Transform") {
            for (const Record& part : channel.all("Channel"))
                addChannel(part, target, layer);
            return;
        }
        for (const std::string_view full : {"Lcl Translation", "Lcl Rotation", "Lcl Scaling"})
            if (name == full.substr(4, 1))
                name = full;
        if (const auto shape = channels_.find({target, std::string(name)}); shape != channels_.end()) {
            target = shape->second;
            name = "DeformPercent";
        }

        std::vector<Record> constants;
        std::vector<std::pair<FileId, std::string>> curves;
        const auto addCurve = [&](const Record& source, std::string_view component) {
            const std::string to = "d|" + std::string(component);
            if (const auto constant = source["Default"].number())
                constants.push_back(property(to, *constant));
            if (!source["Key"].exists())
                return;
            std::vector<Record> curve = upgradeKeys(source["Key"], automatic_, guessed_);
            curve.insert(curve.end(), {source["Pre-Extrapolation"], source["Post-Extrapolation"]});
            curves.emplace_back(add("AnimationCurve", "", "", std::move(curve)), to);
        };
        addCurve(channel, name);
        for (const Record& component : channel.all("Channel"))
            addCurve(component, component.text());
        const FileId node = add("AnimationCurveNode", "", "", {{"Properties70", {}, std::move(constants)}});
        connect(node, layer);
        connect(node, target, name);
        for (const auto& [curve, to] : curves)
            connect(curve, node, to);
    }

    Reading* reading_;
    Record objects_{"Objects"};
    Record connections_{"Connections"};
    std::map<std::string, FileId, std::less<>> ids_;
    // All by model.
    std::map<FileId, FileId> geometries_;
    std::map<FileId, std::vector<FileId>> textures_;
    std::map<FileId, std::vector<FileId>> materials_;
    std::map<std::pair<FileId, std::string>, FileId> channels_;
    AutomaticTangents automatic_ = AutomaticTangents::Free;
    bool guessed_ = false;
};

} // namespace

void upgrade(Record& root, Reading& reading) {
    Upgrade(reading).run(root);
}

} // namespace sinew::fbx
