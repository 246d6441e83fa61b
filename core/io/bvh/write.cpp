#include "core/io/authorship.h"
#include "core/io/bvh/bvh.h"
#include "core/io/motion_export.h"
#include "core/math/rounding.h"

#include <charconv>

namespace sinew::bvh {
namespace {

/// A share of the rest scale, from which the user is told that BVH drops it. Chosen by hand.
constexpr double noticeableScaling = 1e-3;

/// BVH has no rest rotations and no scale, so a joint's axes are the world's at rest, and its turn is the change from
/// rest. Groups between joints fold into the joint below them.
struct Joint {
    std::optional<int> node; ///< In the hierarchy. None for a root that is added to join several.
    std::optional<std::size_t> parent;
    std::string name;
    EulerOrder order = EulerOrder::XYZ;
    Quat restInverse = Quat::Identity();
    Vec3 restScale = Vec3::Ones();
    Vec3 offset = Vec3::Zero();
    std::vector<std::size_t> children;
    std::vector<Vec3> positions; ///< For each frame, as are `angles`.
    std::vector<Vec3> angles;
    bool slides = false;
    bool endSite = false;
};

/// Line breaks and braces would end a name early.
std::string writableName(std::string name) {
    std::ranges::replace_if(
        name, [](unsigned char letter) { return letter < ' ' || letter == '{' || letter == '}'; }, '_');
    return name.empty() ? "joint" : name;
}

class Writer {
public:
    Writer(const Document& document, double unit, Report& report)
        : document_(&document), unit_(unit), report_(&report) {
        const Frame rest = evaluator_.evaluate(document);
        const Hierarchy& hierarchy = *rest.hierarchy;
        joints_.push_back({.name = "root"});
        std::vector<std::size_t> nearestJoint(hierarchy.size());
        for (int index = 0; index < hierarchy.size(); ++index) {
            const int above = hierarchy.parent(index);
            nearestJoint[index] = above == Hierarchy::noParent ? 0 : nearestJoint[above];
            if (hierarchy.node(index).kind == NodeKind::Joint)
                nearestJoint[index] = addJoint(rest, index, nearestJoint[index]);
        }
        if (joints_.size() == 1)
            throw Error(Message::tr("BVH holds a skeleton, and there are no joints. Add some first."));
        // Most readers take only one root.
        root_ = joints_[0].children.size() == 1 ? 1 : 0;
        joints_[root_].parent.reset();
    }

    void addFrame(const Moment& moment) {
        allowance_.takeKeys(6 * joints_.size());
        const Frame frame = evaluator_.evaluate(*document_, moment);
        std::vector<Transform> worlds(joints_.size());
        for (std::size_t index = root_; index < joints_.size(); ++index) {
            Joint& joint = joints_[index];
            if (joint.node) {
                worlds[index] = decompose(frame.worlds[*joint.node], joint.restScale).transform;
                worlds[index].rotation *= joint.restInverse;
                scales_ = scales_ || !worlds[index].scale.isApprox(joint.restScale, noticeableScaling);
            }
            const Transform above = joint.parent ? worlds[*joint.parent] : Transform();
            joint.positions.emplace_back(above.rotation.conjugate() * (worlds[index].translation - above.translation));
            joint.angles.push_back(toEuler(above.rotation.conjugate() * worlds[index].rotation, joint.order,
                                           joint.angles.empty() ? Vec3::Zero() : joint.angles.back()));
        }
    }

    std::string text(double frameTime, const Progress& progress) {
        if (scales_)
            report_->warn(Message::tr("BVH holds no scale. Joints keep their places, but their scaling was dropped."));
        chooseChannels();
        text_ = "HIERARCHY\n";
        writeJoint(joints_[root_], 0);
        const std::size_t frames = joints_[root_].angles.size();
        text_ += "MOTION\nFrames: " + std::to_string(frames) + "\nFrame Time: ";
        writeNumber(frameTime, 12);
        text_.pop_back();
        text_.append(bvhMark).push_back('\n');
        for (std::size_t frame = 0; frame < frames; ++frame) {
            progress.step(frame, frames);
            for (const Joint& joint : std::span(joints_).subspan(root_))
                writeValues(joint, frame);
            text_.back() = '\n';
        }
        return std::move(text_);
    }

private:
    std::size_t addJoint(const Frame& rest, int index, std::size_t parent) {
        const Node& node = rest.hierarchy->node(index);
        const Transform world = decompose(rest.worlds[index]).transform;
        const std::optional<int> above = joints_[parent].node;
        joints_.push_back(
            {.node = index,
             .parent = parent,
             .name = writableName(node.name),
             .order = node.rotationOrder,
             .restInverse = world.rotation.conjugate(),
             .restScale = world.scale,
             .offset = world.translation - (above ? Vec3(rest.worlds[*above].translation()) : Vec3::Zero())});
        if (joints_.back().name != node.name)
            report_->warn(Message::tr("The joint “%1” was written as “%2”.").arg(node.name, joints_.back().name),
                          node.id);
        joints_[parent].children.push_back(joints_.size() - 1);
        return joints_.size() - 1;
    }

    void chooseChannels() {
        for (Joint& joint : std::span(joints_).subspan(root_)) {
            const auto displaced = [&](const Vec3& position) {
                return (position - joint.offset).norm() > floatRounding;
            };
            const auto turned = [](const Vec3& angles) { return angles.norm() > floatRounding; };
            joint.slides = !joint.parent || std::ranges::any_of(joint.positions, displaced);
            joint.endSite = joint.parent && !joint.slides && joint.children.empty() &&
                            !joint.offset.isZero(floatRounding) && joints_[*joint.parent].children.size() == 1 &&
                            joint.name == joints_[*joint.parent].name + std::string(endSiteSuffix) &&
                            std::ranges::none_of(joint.angles, turned);
        }
    }

    void writeJoint(const Joint& joint, std::size_t depth) {
        const std::string indent(depth, '\t');
        if (joint.endSite)
            text_ += indent + "End Site\n";
        else
            text_ += indent + (joint.parent ? "JOINT " : "ROOT ") + joint.name + "\n";
        text_ += indent + "{\n" + indent + "\tOFFSET ";
        writeLengths(joint.offset);
        text_.back() = '\n';
        if (!joint.endSite) {
            text_ += indent + (joint.slides ? "\tCHANNELS 6 Xposition Yposition Zposition" : "\tCHANNELS 3");
            for (const int axis : listedAxes(joint))
                text_.append(" ").append(1, static_cast<char>('X' + axis)).append("rotation");
            text_ += '\n';
            for (const std::size_t child : joint.children)
                writeJoint(joints_[child], depth + 1);
            if (joint.children.empty())
                writeJoint({.endSite = true}, depth + 1);
        }
        text_ += indent + "}\n";
    }

    /// Channels are listed from the last turn applied to the first.
    static std::array<int, 3> listedAxes(const Joint& joint) {
        std::array<int, 3> axes = eulerAxes(joint.order);
        std::ranges::reverse(axes);
        return axes;
    }

    void writeValues(const Joint& joint, std::size_t frame) {
        if (joint.endSite)
            return;
        if (joint.slides)
            writeLengths(joint.positions[frame]);
        for (const int axis : listedAxes(joint))
            writeNumber(joint.angles[frame][axis] / radiansPerDegree, 5);
    }

    void writeLengths(const Vec3& metres) {
        for (const double length : metres)
            writeNumber(length / unit_, 7);
    }

    /// With no exponent, which some readers cannot take, and a space after it.
    void writeNumber(double number, int decimals) {
        std::array<char, 52> digits{};
        const auto [end, failure] =
            std::to_chars(digits.begin(), digits.end(), number, std::chars_format::fixed, decimals);
        if (failure != std::errc() || !std::isfinite(number))
            throw Error(Message::tr("It holds a number that is too large for BVH."));
        std::string_view written(digits.begin(), end);
        written = written.substr(0, written.find_last_not_of('0') + 1);
        written.remove_suffix(written.ends_with('.') ? 1 : 0);
        text_.append(written == "-0" ? "0" : written).push_back(' ');
    }

    const Document* document_;
    double unit_;
    Report* report_;
    Evaluator evaluator_;
    Allowance allowance_;
    std::vector<Joint> joints_; ///< Depth first, which is also the order of their channels.
    std::size_t root_ = 0;
    bool scales_ = false;
    std::string text_;
};

} // namespace

Bytes write(const Document& document, const ExportOptions& options, Report& report, const Progress& progress) {
    Writer writer(document, options.unit.value_or(1), report);
    if (!document.meshes->empty())
        report.warn(Message::tr("BVH holds only a skeleton and its motion; the meshes were left out."));
    const std::vector<const Clip*> clips = chosenClips(document, options);
    if (clips.size() > 1)
        report.warn(Message::tr("BVH holds one clip; “%1” was written and %2 more were left out.")
                        .arg(clips.front()->name, clips.size() - 1));

    const Clip clip = clips.empty() ? Clip{.end = 0} : *clips.front();
    const double rate = options.bakeFramesPerSecond.value_or(clip.framesPerSecond);
    const std::vector<double> times = frameTimes(clip, rate);
    for (std::size_t frame = 0; frame < times.size(); ++frame) {
        progress.part(0, 0.7).step(frame, times.size());
        writer.addFrame({clip.id, times[frame]});
    }
    const std::string text = writer.text(1 / rate, progress.part(0.7, 1));
    return {text.begin(), text.end()};
}

} // namespace sinew::bvh
