#include "core/io/obj/obj.h"

#include "core/base/error.h"
#include "core/io/authorship.h"
#include "core/io/control_mesh.h"
#include "core/io/image_types.h"
#include "core/io/names.h"
#include "core/io/plain_materials.h"
#include "core/io/reading.h"
#include "core/math/rounding.h"
#include "core/system/disk.h"

#include <bit>
#include <charconv>
#include <set>

namespace sinew::obj {
namespace {

/// A name ends at white space, and # starts a comment.
std::string word(std::string name, const char* unnamed) {
    std::ranges::replace_if(
        name, [](unsigned char letter) { return letter <= ' ' || letter == '#' || letter == '\\'; }, '_');
    return name.empty() ? unnamed : name;
}

/// Ends the first line of an OBJ and of its materials, and tells whose those are.
std::string ownership(const std::filesystem::path& model) {
    return " for " + withUnderscores(model.filename().string(), "") + "\n";
}

std::string heading(const std::filesystem::path& model) {
    return "# " + std::string(writerName) + ownership(model);
}

bool isFreeFor(const std::filesystem::path& model, const std::filesystem::path& library) {
    if (std::error_code unknown; !std::filesystem::exists(library, unknown))
        return true;
    try {
        const Bytes content = readFile(library, Limits().bytes);
        const std::string_view text = textOf(content);
        return hasSinewsMark(library, content) && text.substr(0, text.find('\n') + 1).ends_with(ownership(model));
    } catch (const Error&) {
        return false;
    }
}

/// Of the material file and the textures.
std::string libraryStem(const std::filesystem::path& model) {
    DistinctNames names;
    for (;;)
        if (std::string stem = names.take(word(model.stem().string(), "model"));
            isFreeFor(model, model.parent_path() / (stem + ".mtl")))
            return stem;
}

void addNumbers(std::string& text, std::string_view keyword, std::initializer_list<double> numbers) {
    text += keyword;
    for (const double number : numbers) {
        const auto rounded = static_cast<float>(number);
        if (!std::isfinite(rounded))
            throw Error(Message::tr("It holds a number that is too large for OBJ."));
        std::array<char, 32> digits{};
        text.append(" ").append(digits.begin(), std::to_chars(digits.begin(), digits.end(), rounded).ptr);
    }
}

void addLine(std::string& text, std::string_view keyword, std::initializer_list<double> numbers) {
    addNumbers(text, keyword, numbers);
    text += '\n';
}

const Attribute* coloursOf(const MeshPart& part) {
    const Attribute* colours = part.attribute("COLOR_0");
    return colours != nullptr && colours->width >= 3 ? colours : nullptr;
}

/// OBJ holds one set, so it is the one that the colour texture reads.
std::string uvSetOf(const MeshPart& part) {
    const Texture* texture = part.material ? plainShading(**part.material).colourTexture : nullptr;
    return "TEXCOORD_" + std::to_string(texture ? texture->uvSet : 0);
}

const Attribute* uvsOf(const MeshPart& part) {
    const Attribute* uvs = part.attribute(uvSetOf(part));
    return uvs != nullptr && uvs->width == 2 ? uvs : nullptr;
}

/// OBJ numbers its groups, and a face is in only one. Each mixture of bits gets a number past those of the single bits.
std::string smoothingGroupOf(std::uint32_t bits) {
    if (bits == 0)
        return "off";
    return std::to_string(std::has_single_bit(bits) ? std::uint64_t{1} + std::countr_zero(bits)
                                                    : std::uint64_t{32} + bits);
}

class Writer {
public:
    /// Readers take colours for all the vertices of a file or for none.
    Writer(std::filesystem::path path, double unit, bool coloured, Report& report)
        : path_(std::move(path)), stem_(libraryStem(path_)), unit_(unit), coloured_(coloured), report_(&report) {}

    void addMesh(const Node& node, const MeshInstance& instance, const Frame& frame, const Progress& progress) {
        Vertices posed;
        deform(node.id, instance, frame, posed);
        const bool mirrored = !instance.skin && frame.world(node.id).linear().determinant() < 0;
        model_ += "o " + word(node.name, "mesh") + "\n";
        const Mesh& mesh = *instance.mesh;
        const std::vector<double> colours = gatheredAttribute(mesh, coloursOf, 3, 1);
        const double slack = floatRounding * worldSize(posed.positions);
        const ControlMesh control(mesh, [&](std::size_t first, std::size_t second) {
            return (posed.positions[first] - posed.positions[second]).norm() <= slack &&
                   (colours.empty() || Vec3(&colours[3 * first]) == Vec3(&colours[3 * second]));
        });
        addPoints(control, control.positions(posed.positions, restPlacement(node.id, instance, frame)), colours,
                  progress.part(0, 0.3));
        const std::vector<std::size_t> uvs = addVertices(mesh, control, posed.normals, progress.part(0.3, 0.6));
        addFaces(control, uvs, mirrored, progress.part(0.6, 1));
        for (const MeshPart& part : mesh.parts)
            addStrokes(part, control);
        points_ += control.vertices().size();
        normals_ += mesh.positions.size();
        warnOfAttributes(node, mesh);
    }

    std::vector<OutputFile> files() {
        if (!library_.empty()) {
            model_.insert(0, "mtllib " + stem_ + ".mtl\n");
            library_.insert(0, heading(path_));
            others_.insert(others_.begin(),
                           {path_.parent_path() / (stem_ + ".mtl"), {library_.begin(), library_.end()}});
        }
        model_.insert(0, heading(path_));
        others_.insert(others_.begin(), {path_, {model_.begin(), model_.end()}});
        return std::move(others_);
    }

private:
    void warnOfAttributes(const Node& node, const Mesh& mesh) const {
        std::set<std::string> lost;
        for (const MeshPart& part : mesh.parts)
            for (const Attribute& attribute : part.attributes)
                if (&attribute != coloursOf(part) && attribute.name != uvSetOf(part) && attribute.name != "TANGENT")
                    lost.insert(attribute.name);
        for (const std::string& name : lost)
            report_->warn(Message::tr("The attribute %1 of “%2” was left out, since %3 has no place for it.")
                              .arg(name, node.name, "OBJ"),
                          node.id);
    }

    static double worldSize(std::span<const Vec3f> positions) {
        float farthest = 0;
        for (const Vec3f& position : positions)
            farthest = std::max(farthest, position.norm());
        return farthest;
    }

    void addPoints(const ControlMesh& control, std::span<const Vec3f> positions, std::span<const double> colours,
                   const Progress& progress) {
        for (std::size_t point = 0; point < positions.size(); ++point) {
            progress.step(point, positions.size());
            const Vec3 position = positions[point].cast<double>() / unit_;
            addNumbers(model_, "v", {position.x(), position.y(), position.z()});
            if (const auto vertex = control.vertices()[point]; coloured_) {
                const Vec3 colour =
                    vertex && !colours.empty() ? Vec3(&colours[std::size_t{3} * *vertex]) : Vec3::Ones();
                addNumbers(model_, "", {colour.x(), colour.y(), colour.z()});
            }
            model_ += '\n';
        }
    }

    /// Their normals and UVs. Returns the number of each one's UV, which is 0 where it has none.
    std::vector<std::size_t> addVertices(const Mesh& mesh, const ControlMesh& control, std::span<const Vec3f> normals,
                                         const Progress& progress) {
        const std::vector<double> uvs = gatheredAttribute(mesh, uvsOf, 2, 0);
        const std::vector<VertexIndex> firsts = uvs.empty() ? std::vector<VertexIndex>() : control.firstAlike(uvs, 2);
        std::vector<std::size_t> numbers(normals.size());
        for (const MeshPart& part : mesh.parts) {
            const bool hasUvs = uvsOf(part) != nullptr;
            for (std::size_t vertex = part.firstVertex; vertex < part.firstVertex + part.vertexCount; ++vertex) {
                progress.step(vertex, normals.size());
                const Vec3f normal = normals[vertex].normalized();
                addLine(model_, "vn", {normal.x(), normal.y(), normal.z()});
                numbers[vertex] = hasUvs ? numbers[firsts[vertex]] : 0;
                if (hasUvs && numbers[vertex] == 0) {
                    addLine(model_, "vt", {uvs[2 * vertex], 1 - uvs[2 * vertex + 1]});
                    numbers[vertex] = ++uvs_;
                }
            }
        }
        return numbers;
    }

    void useMaterial(const MeshPart& part) {
        if (part.material || !materialNames_.empty())
            model_ += "usemtl " + materialName(part.material ? *part.material : plain_) + "\n";
    }

    void addFaces(const ControlMesh& control, std::span<const std::size_t> uvs, bool mirrored,
                  const Progress& progress) {
        const Polygons& polygons = control.polygons();
        const MeshPart* current = nullptr;
        std::vector<VertexIndex> corners;
        for (std::size_t polygon = 0; polygon < polygons.ends.size(); ++polygon) {
            progress.step(polygon, polygons.ends.size());
            corners.assign(polygons[polygon].begin(), polygons[polygon].end());
            const MeshPart& part = control.partOf(corners.front());
            if (std::exchange(current, &part) != &part)
                useMaterial(part);
            if (const std::uint32_t group = polygons.smoothingGroups.empty() ? 0 : polygons.smoothingGroups[polygon];
                std::exchange(smoothing_, group) != group)
                model_ += "s " + smoothingGroupOf(group) + "\n";
            if (mirrored)
                std::reverse(corners.begin() + 1, corners.end());
            model_ += 'f';
            for (const VertexIndex corner : corners) {
                model_.append(" ").append(std::to_string(points_ + polygons.pointOf[corner] + 1));
                if (uvs[corner] > 0 || part.hasNormals)
                    model_.append("/").append(uvs[corner] > 0 ? std::to_string(uvs[corner]) : "");
                if (part.hasNormals)
                    model_.append("/").append(std::to_string(normals_ + corner + 1));
            }
            model_ += '\n';
        }
    }

    void addStrokes(const MeshPart& part, const ControlMesh& control) {
        if (!part.strokeIndices.empty())
            useMaterial(part);
        const std::size_t corners = part.topology == Topology::Lines ? 2 : 1;
        for (std::size_t first = 0; first + corners <= part.strokeIndices.size(); first += corners) {
            model_ += corners == 2 ? 'l' : 'p';
            for (const VertexIndex corner : std::span(part.strokeIndices).subspan(first, corners))
                model_.append(" ").append(
                    std::to_string(points_ + control.polygons().pointOf[part.firstVertex + corner] + 1));
            model_ += '\n';
        }
    }

    const std::string& materialName(const Shared<Material>& material) {
        const auto [entry, isNew] = materialNames_.try_emplace(material.get());
        if (!isNew)
            return entry->second;
        entry->second = names_.take(word(material->name, "material"));
        const PlainShading shading = plainShading(*material);
        const Vec4& colour = shading.colour;
        library_ += "newmtl " + entry->second + "\n";
        addLine(library_, "Kd", {colour.x(), colour.y(), colour.z()});
        addLine(library_, "d", {colour.w()});
        if (!shading.glow.isZero())
            addLine(library_, "Ke", {shading.glow.x(), shading.glow.y(), shading.glow.z()});
        if (shading.colourTexture)
            addMap("map_Kd", *shading.colourTexture);
        for (const Texture& texture : material->textures) {
            if (texture.slot == normalSlot || texture.slot == emissiveSlot)
                addMap(texture.slot == normalSlot ? "norm" : "map_Ke", texture);
            else if (&texture != shading.colourTexture && texture.slot != baseColourSlot)
                report_->warn(Message::tr("The texture “%1” of “%2” was left out, since OBJ has no place for it.")
                                  .arg(texture.image->name, material->name));
        }
        return entry->second;
    }

    void addMap(std::string_view keyword, const Texture& texture) {
        const Image& image = *texture.image;
        const auto type = imageTypeOf(image.bytes);
        if (!type) {
            report_->warn(Message::tr("The image “%1” is damaged and was left out.").arg(image.name));
            return;
        }
        const auto [entry, isNew] = imageNames_.try_emplace(&image);
        if (isNew) {
            entry->second =
                stem_ + "_texture" + std::to_string(imageNames_.size()) + "." + std::string(type->fileExtension);
            others_.push_back({path_.parent_path() / entry->second, image.bytes});
        }
        library_ += keyword;
        if (texture.wrapU == Wrap::Clamp && texture.wrapV == Wrap::Clamp)
            library_ += " -clamp on";
        if (const Tiling tiling = tilingOf(texture, *report_); !tiling.isPlain()) {
            addNumbers(library_, " -s", {tiling.scale.x(), tiling.scale.y(), 1});
            addNumbers(library_, " -o", {tiling.shift.x(), tiling.shift.y(), 0});
        }
        library_ += " " + entry->second + "\n";
    }

    std::filesystem::path path_;
    std::string stem_;
    double unit_;
    bool coloured_;
    Report* report_;
    std::string model_;
    std::string library_;
    std::vector<OutputFile> others_;
    std::size_t points_ = 0; ///< Before the mesh being written, as are `normals_`.
    std::size_t normals_ = 0;
    std::size_t uvs_ = 0;
    std::uint32_t smoothing_ = 0;
    Shared<Material> plain_;
    DistinctNames names_;
    std::map<const Material*, std::string> materialNames_;
    std::map<const Image*, std::string> imageNames_;
};

} // namespace

std::vector<OutputFile> write(const Document& document, const Moment& moment, const std::filesystem::path& path,
                              double unit, Report& report, const Progress& progress) {
    if (document.meshes->empty())
        throw Error(Message::tr("OBJ holds only meshes, and there are none."));
    const Frame frame = Evaluator().evaluate(document, moment);
    const bool coloured = std::ranges::any_of(*document.meshes, [](const auto& entry) {
        return std::ranges::any_of(entry.second.mesh->parts,
                                   [](const MeshPart& part) { return coloursOf(part) != nullptr; });
    });
    Writer writer(path, unit, coloured, report);
    for (std::size_t done = 0; const Node& node : frame.hierarchy->nodes())
        if (const MeshInstance* instance = document.findMesh(node.id); instance && node.kind != NodeKind::Control)
            writer.addMesh(node, *instance, frame, progress.step(done++, document.meshes->size()));
    return writer.files();
}

} // namespace sinew::obj
