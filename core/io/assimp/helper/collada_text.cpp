#include "core/io/assimp/helper/collada_text.h"

#include "core/base/error.h"
#include "core/io/encoding.h"

#include <pugixml.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

namespace sinew::assimp {
namespace {

using XmlElement = pugi::xml_node;

/// A copy of the list, so that elements can be removed on the way.
std::vector<XmlElement> selected(XmlElement from, const char* xpath) {
    std::vector<XmlElement> elements;
    for (const pugi::xpath_node& found : from.select_nodes(xpath))
        elements.push_back(found.node());
    return elements;
}

void removeElement(XmlElement element) {
    element.parent().remove_child(element);
}

/// The id that the attribute holds or refers to.
std::string idIn(XmlElement element, const char* attribute) {
    const std::string_view reference = element.attribute(attribute).value();
    return std::string(reference.substr(reference.starts_with('#') ? 1 : 0));
}

/// The first `kept` of every `stride` words.
std::string leadingColumns(const char* text, std::size_t stride, std::size_t kept) {
    std::istringstream words(text);
    std::string columns;
    std::size_t count = 0;
    for (std::string word; words >> word; ++count)
        if (count % stride < kept)
            columns.append(word).push_back(' ');
    return columns;
}

class ColladaRepair {
public:
    ColladaRepair(XmlElement root, Report& report) : root_(root), report_(&report) {
        for (const XmlElement element : selected(root_, "//*[@id != '']"))
            ids_.insert(idIn(element, "id"));
    }

    void run() {
        for (const XmlElement controller : selected(root_, "//controller[morph]"))
            dropMorph(controller);
        for (const XmlElement controller : selected(root_, "//controller[skin]"))
            if (!repairUse(controller.child("skin"), "source")) {
                ids_.erase(idIn(controller, "id"));
                removeElement(controller);
            }
        for (const XmlElement instance : selected(root_, "//instance_controller"))
            if (!repairUse(instance, "url"))
                removeElement(instance);
        for (const XmlElement sampler : selected(root_, "//sampler"))
            if (std::ranges::any_of(selected(sampler, "input[@semantic = 'INPUT' or @semantic = 'OUTPUT']"),
                                    [this](XmlElement input) { return isMissed(idIn(input, "source")); }))
                removeElement(sampler);
        for (const XmlElement owner : selected(root_, "//mesh/*"))
            repairInputs(owner);
    }

private:
    /// Whether the file lacks it, which is said once.
    bool isMissed(const std::string& id) {
        if (ids_.contains(id))
            return false;
        if (missed_.insert(id).second)
            report_->warn(
                Message::tr("The file refers to “%1”, which it lacks; what needs that was dropped.").arg(legible(id)));
        return true;
    }

    /// Assimp never finds the targets of one.
    void dropMorph(XmlElement controller) {
        const std::string& base = morphBases_[idIn(controller, "id")] = idIn(controller.child("morph"), "source");
        report_->warn(Message::tr("The morph targets of “%1” were dropped, since Assimp cannot read them from Collada. "
                                  "To keep them, export the model as glTF or FBX.")
                          .arg(legible(base)));
        removeElement(controller);
    }

    /// Of a mesh by a skin, or of a controller by a node. Returns whether there is anything to use.
    bool repairUse(XmlElement user, const char* attribute) {
        const auto morph = morphBases_.find(idIn(user, attribute));
        if (morph != morphBases_.end())
            user.attribute(attribute) = ('#' + morph->second).c_str();
        return !isMissed(idIn(user, attribute));
    }

    /// Each corner of a polygon has as many indices as the highest offset calls for.
    void repairInputs(XmlElement owner) {
        std::size_t stride = 0;
        std::size_t kept = 0;
        for (const XmlElement input : selected(owner, "input")) {
            const std::size_t width = std::size_t{1} + input.attribute("offset").as_uint();
            const std::string_view semantic = input.attribute("semantic").value();
            const std::string source = idIn(input, "source");
            if (semantic == "POSITION" && !ids_.contains(source))
                throw Error(Message::tr("A mesh takes its positions from “%1”, which the file lacks. Export it again, "
                                        "as glTF or FBX if you can.")
                                .arg(legible(source)));
            stride = std::max(stride, width);
            // Assimp takes the mesh's one list of vertices, whatever it is called.
            if (semantic != "VERTEX" && isMissed(source))
                removeElement(input);
            else
                kept = std::max(kept, width);
        }
        if (kept < stride)
            for (const XmlElement list : owner.children("p"))
                list.text() = leadingColumns(list.text().get(), stride, kept).c_str();
    }

    XmlElement root_;
    Report* report_;
    std::set<std::string> ids_;
    std::set<std::string> missed_;
    std::map<std::string, std::string> morphBases_; ///< By the controller's id.
};

/// Assimp overlooks a file's clips, but makes a named one of each animation that holds others. So this gathers the
/// animations of each clip in one. It leaves alone clips that are ranges of the same animations.
void gatherClips(XmlElement root) {
    XmlElement library = root.child("library_animations");
    std::multimap<std::string, XmlElement> loose;
    for (const XmlElement animation : library.children("animation"))
        loose.emplace(idIn(animation, "id"), animation);
    std::vector<std::pair<XmlElement, std::vector<XmlElement>>> clips;
    for (const XmlElement clip : selected(root, "//animation_clip")) {
        clips.push_back({clip, {}});
        for (const XmlElement instance : clip.children("instance_animation")) {
            const auto animation = loose.extract(idIn(instance, "url"));
            if (animation.empty())
                return;
            clips.back().second.push_back(animation.mapped());
        }
    }
    if (clips.empty())
        return;
    XmlElement end = library.prepend_child("animation");
    // Without an empty one beside them, clips of one channel each would be merged.
    end.append_child("animation");
    for (const auto& [clip, animations] : clips) {
        XmlElement gathered = library.insert_child_before("animation", end);
        gathered.append_attribute("name") =
            clip.attribute(*clip.attribute("name").value() == 0 ? "id" : "name").value();
        for (const XmlElement animation : animations)
            gathered.append_move(animation);
    }
}

} // namespace

Bytes repairedCollada(Bytes file, Report& report) {
    constexpr std::size_t longestPrologue = 4096;
    pugi::xml_document xml;
    // Assimp takes blanks before a list of numbers for an empty number.
    if (textOf(file).starts_with("PK") ||
        textOf(file).substr(0, longestPrologue).find("<COLLADA") == std::string_view::npos ||
        xml.load_buffer(file.data(), file.size(), pugi::parse_default | pugi::parse_trim_pcdata).status !=
            pugi::status_ok ||
        xml.child("COLLADA").empty())
        return file;
    ColladaRepair(xml.child("COLLADA"), report).run();
    gatherClips(xml.child("COLLADA"));
    std::ostringstream text;
    xml.save(text, "", pugi::format_raw);
    return {text.view().begin(), text.view().end()};
}

} // namespace sinew::assimp
