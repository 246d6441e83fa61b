#include "core/io/assimp/helper/collada_text.h"

#include "core/base/error.h"
#include "core/io/text.h"

#include <algorithm>
#include <map>
#include <set>

namespace sinew::assimp {
namespace {

constexpr std::string_view xmlBlanks = " \t\r\n";

/// The views are into the file.
struct XmlElement {
    std::string_view name;
    std::string_view tag;   ///< The opening one, with its brackets.
    std::string_view text;  ///< Up to the next tag.
    std::string_view whole; ///< With the closing tag.
    std::size_t parent = 0;
    std::vector<std::size_t> children;

    /// Empty where there is none.
    std::string_view attribute(std::string_view wanted) const {
        for (std::size_t at = name.size() + 1;;) {
            const std::size_t open = tag.find_first_of("\"'", at);
            const std::size_t close = open == std::string_view::npos ? open : tag.find(tag[open], open + 1);
            if (close == std::string_view::npos)
                return {};
            const std::size_t start = tag.find_first_not_of(xmlBlanks, at);
            if (tag.substr(start, tag.find_first_of("= \t\r\n", start) - start) == wanted)
                return tag.substr(open + 1, close - open - 1);
            at = close + 1;
        }
    }
};

/// One past the end of the markup that starts at `at`, or the file's size where it has none.
std::size_t endOfMarkup(std::string_view xml, std::size_t at) {
    for (const auto& [opening, closing] : {std::pair("<!--", "-->"), {"<![CDATA[", "]]>"}})
        if (xml.substr(at).starts_with(opening))
            return std::min(xml.find(closing, at), xml.size() - 3) + 3;
    for (char quote = 0; at < xml.size(); ++at) {
        if (quote == 0 && xml[at] == '>')
            return at + 1;
        if (xml[at] == quote)
            quote = 0;
        else if (quote == 0 && (xml[at] == '"' || xml[at] == '\''))
            quote = xml[at];
    }
    return xml.size();
}

/// In the file's order, after one that stands for the file. Empty where the tags do not pair.
std::vector<XmlElement> xmlElements(std::string_view xml) {
    std::vector<XmlElement> elements(1);
    std::size_t open = 0;
    for (std::size_t at = xml.find('<'); at != std::string_view::npos;) {
        const std::size_t end = endOfMarkup(xml, at);
        const std::size_t next = xml.find('<', end);
        const std::string_view tag = xml.substr(at, end - at);
        if (tag.starts_with("</")) {
            if (open == 0)
                return {};
            XmlElement& closed = elements[open];
            closed.whole = {closed.tag.begin(), tag.end()};
            open = closed.parent;
        } else if (!tag.starts_with("<!") && !tag.starts_with("<?")) {
            elements[open].children.push_back(elements.size());
            elements.push_back(
                {tag.substr(1, tag.find_first_of("/> \t\r\n") - 1), tag, xml.substr(end, next - end), tag, open});
            open = tag.ends_with("/>") ? open : elements.size() - 1;
        }
        at = next;
    }
    return open == 0 ? elements : std::vector<XmlElement>();
}

/// The first `kept` of every `stride` words.
std::string leadingColumns(std::string_view text, std::size_t stride, std::size_t kept) {
    std::string columns;
    for (std::size_t count = 0, at = text.find_first_not_of(xmlBlanks); at != std::string_view::npos; ++count) {
        const std::size_t end = text.find_first_of(xmlBlanks, at);
        if (count % stride < kept)
            columns.append(text.substr(at, end - at)).push_back(' ');
        at = text.find_first_not_of(xmlBlanks, end);
    }
    return columns;
}

std::string_view idIn(std::string_view reference) {
    return reference.substr(reference.starts_with('#') ? 1 : 0);
}

class ColladaRepair {
public:
    ColladaRepair(std::string_view xml, Report& report) : xml_(xml), elements_(xmlElements(xml)), report_(&report) {
        for (const XmlElement& element : elements_) {
            ids_.insert(element.attribute("id"));
            if (element.name == "morph")
                morphBases_[elements_[element.parent].attribute("id")] = element.attribute("source");
        }
        ids_.erase("");
    }

    std::string run() {
        for (const XmlElement& element : elements_) {
            if (element.name == "morph")
                dropMorph(element);
            else if (element.name == "skin" || element.name == "instance_controller")
                repairUse(element);
            else if (element.name == "sampler")
                repairSampler(element);
            else if (element.name == "vertices" || elements_[element.parent].name == "mesh")
                repairInputs(element);
            else if (const std::size_t first = element.text.find_first_not_of(xmlBlanks);
                     first > 0 && first != std::string_view::npos)
                replace(element.text.substr(0, first), "");
        }
        return edited();
    }

private:
    struct Edit {
        std::size_t length;
        std::string replacement;
    };

    bool lacks(std::string_view reference) const { return !ids_.contains(idIn(reference)); }

    bool dangles(const XmlElement& input) const { return input.name == "input" && lacks(input.attribute("source")); }

    void warnOfLack(std::string_view reference) {
        if (missed_.insert(reference).second)
            report_->warn(Message::tr("The file refers to “%1”, which it lacks; what needs that was dropped.")
                              .arg(asUtf8(idIn(reference))));
    }

    /// Assimp never finds the targets of one.
    void dropMorph(const XmlElement& morph) {
        replace(elements_[morph.parent].whole, "");
        report_->warn(Message::tr("The morph targets of “%1” were dropped, since Assimp cannot read them from Collada. "
                                  "To keep them, export the model as glTF or FBX.")
                          .arg(asUtf8(idIn(morph.attribute("source")))));
    }

    /// Of a mesh by a skin, or of a controller by a node.
    void repairUse(const XmlElement& user) {
        const std::string_view reference = user.attribute(user.name == "skin" ? "source" : "url");
        if (const auto morph = morphBases_.find(idIn(reference)); morph != morphBases_.end()) {
            replace(reference, std::string(morph->second));
        } else if (lacks(reference)) {
            replace(user.name == "skin" ? elements_[user.parent].whole : user.whole, "");
            warnOfLack(reference);
        }
    }

    void repairSampler(const XmlElement& sampler) {
        for (const std::size_t child : sampler.children) {
            const XmlElement& input = elements_[child];
            const std::string_view semantic = input.attribute("semantic");
            if (dangles(input) && (semantic == "INPUT" || semantic == "OUTPUT")) {
                replace(sampler.whole, "");
                warnOfLack(input.attribute("source"));
            }
        }
    }

    /// Each corner of a polygon has as many indices as the highest offset calls for.
    void repairInputs(const XmlElement& owner) {
        std::size_t stride = 0;
        std::size_t kept = 0;
        for (const std::size_t child : owner.children) {
            const XmlElement& input = elements_[child];
            if (input.name != "input")
                continue;
            const auto width =
                1 + static_cast<std::size_t>(std::clamp(parseNumber(input.attribute("offset")).value_or(0), 0.0, 1e6));
            stride = std::max(stride, width);
            // Assimp takes the mesh's one list of vertices, whatever it is called.
            if (!dangles(input) || input.attribute("semantic") == "VERTEX")
                kept = std::max(kept, width);
            else
                dropInput(input);
        }
        for (const std::size_t child : owner.children)
            if (const XmlElement& list = elements_[child]; list.name == "p" && kept < stride)
                replace(list.text, leadingColumns(list.text, stride, kept));
    }

    void dropInput(const XmlElement& input) {
        if (input.attribute("semantic") == "POSITION")
            throw Error(Message::tr("A mesh takes its positions from “%1”, which the file lacks. Export it again, as "
                                    "glTF or FBX if you can.")
                            .arg(asUtf8(idIn(input.attribute("source")))));
        replace(input.whole, "");
        warnOfLack(input.attribute("source"));
    }

    /// The first edit of a place wins, as does one that holds another.
    void replace(std::string_view part, std::string replacement) {
        if (!part.empty())
            edits_.try_emplace(part.data() - xml_.data(), Edit{part.size(), std::move(replacement)});
    }

    std::string edited() const {
        std::string text;
        std::size_t copied = 0;
        for (const auto& [start, edit] : edits_) {
            if (start < copied)
                continue;
            text.append(xml_.substr(copied, start - copied)).append(edit.replacement);
            copied = start + edit.length;
        }
        return text.append(xml_.substr(copied));
    }

    std::string_view xml_;
    std::vector<XmlElement> elements_;
    Report* report_;
    std::set<std::string_view> ids_;
    std::set<std::string_view> missed_;
    std::map<std::string_view, std::string_view> morphBases_; ///< By the controller's id.
    std::map<std::size_t, Edit> edits_;                       ///< By where they start.
};

/// Assimp overlooks a file's clips, but makes a named one of each animation that holds others. So this gathers the
/// animations of each clip in one. It leaves alone clips that are ranges of the same animations.
std::string withClipsGathered(std::string xml) {
    const std::vector<XmlElement> elements = xmlElements(xml);
    const auto library = std::ranges::find(elements, "library_animations", &XmlElement::name);
    if (library == elements.end())
        return xml;
    std::multimap<std::string_view, std::string_view> loose; // by id
    for (const std::size_t child : library->children)
        loose.emplace(elements[child].attribute("id"), elements[child].whole);
    std::string gathered;
    for (const XmlElement& clip : elements) {
        if (clip.name != "animation_clip")
            continue;
        std::string name(clip.attribute(clip.attribute("name").empty() ? "id" : "name"));
        std::ranges::replace(name, '"', '\'');
        gathered.append("<animation name=\"").append(name).append("\">");
        for (const std::size_t child : clip.children) {
            if (elements[child].name != "instance_animation")
                continue;
            const auto animation = loose.extract(idIn(elements[child].attribute("url")));
            if (animation.empty())
                return xml;
            gathered += animation.mapped();
        }
        gathered += "</animation>";
    }
    if (gathered.empty())
        return xml;
    // Without an empty one beside them, clips of one channel each would be merged.
    gathered += "<animation><animation/></animation>";
    for (const auto& [id, animation] : loose)
        gathered += animation;
    return xml.replace(library->whole.data() - xml.data(), library->whole.size(),
                       "<library_animations>" + gathered + "</library_animations>");
}

} // namespace

Bytes repairedCollada(Bytes file, Report& report) {
    constexpr std::size_t longestPrologue = 4096;
    const std::string_view start = textOf(file).substr(0, longestPrologue);
    // An archive may hold such text too, and must keep its length.
    if (start.find("<COLLADA") == std::string_view::npos || start.find('\0') != std::string_view::npos)
        return file;
    const std::string text = withClipsGathered(ColladaRepair(textOf(file), report).run());
    return {text.begin(), text.end()};
}

} // namespace sinew::assimp
