#include "core/motion/pose_database.h"

#include "core/contact/glitches.h"
#include "core/motion/jolt.h"

namespace sinew::synthesis {
namespace {

constexpr int shortestStretch = 12;
constexpr int neighbourFrames = 10;
/// In seconds: enough to take most of the sway of a walk out of the root.
constexpr double rootSmoothing = 0.25;
constexpr std::size_t framesToCalibrateOn = 3000;
/// A change of a joint's step, in leg lengths. Less is the jitter that every capture has, and thinning smooths it.
constexpr double visibleJump = 0.15;
/// In leg lengths, about a millimetre. A node that moves less stays behind in the world. Chosen by hand.
constexpr double leastCarrierTravel = 1e-3;

/// A stretch before its root is taken out.
struct Piece {
    int take = 0;
    SampledMotion motion;
    std::map<NodeId, std::vector<TimeRange>> contacts;
};

bool isVisible(const Glitch& glitch, const SampledMotion& motion, const Walker& walker) {
    for (int frame = std::max(glitch.frames.first, 1); frame <= std::min(glitch.frames.last, motion.frameCount() - 2);
         ++frame) {
        if (largestJolt({motion.worldsAt(frame - 1), motion.worldsAt(frame), motion.worldsAt(frame + 1)}) >
            visibleJump * walker.size)
            return true;
    }
    return false;
}

std::vector<FrameRange> soundRanges(const SampledMotion& motion, const Walker& walker) {
    std::vector<FrameRange> ranges;
    int first = beginsWithCalibration(motion, walker) ? 1 : 0;
    for (const Glitch& glitch : findGlitches(motion, walker)) {
        if (!isVisible(glitch, motion, walker))
            continue;
        ranges.push_back({first, glitch.frames.first - 1});
        first = glitch.frames.last + 1;
    }
    ranges.push_back({first, motion.frameCount() - 1});
    return ranges;
}

/// At the library's rate. The frames between are averaged in, or their jitter would come through as pops.
SampledMotion thinned(const SampledMotion& motion, FrameRange range) {
    const int stride = motion.framesIn(1 / frameRate);
    const int reach = stride / 2;
    const int first = (range.first + stride - 1) / stride * stride;
    SampledMotion result{motion.hierarchy, frameRate, motion.timeOf(first)};
    for (int frame = first; frame <= range.last; frame += stride) {
        const Pose& pose = motion.poses[frame];
        if (reach > 0 && range.contains(frame - reach) && range.contains(frame + reach))
            result.poses.push_back(
                blendPoses(pose, blendPoses(motion.poses[frame - reach], motion.poses[frame + reach], 0.5), 0.5));
        else
            result.poses.push_back(pose);
    }
    return result;
}

Walker calibratedOn(const Walker& walker, std::span<const Piece> pieces) {
    SampledMotion joined{pieces[0].motion.hierarchy, frameRate};
    for (const Piece& piece : pieces)
        for (const Pose& pose : piece.motion.poses)
            if (joined.poses.size() < framesToCalibrateOn)
                joined.poses.push_back(pose);
    return calibrated(walker, joined);
}

std::vector<int> carriersOf(const Hierarchy& hierarchy, const Walker& walker, std::span<const Piece> pieces) {
    const auto moves = [&](int node) {
        return std::ranges::any_of(pieces, [&](const Piece& piece) {
            const auto placeAt = [&](int frame) -> Vec3 {
                return worldOf(hierarchy, piece.motion.poses[frame], node).translation();
            };
            const int last = piece.motion.frameCount() - 1;
            return (placeAt(0) - placeAt(last / 2)).norm() + (placeAt(0) - placeAt(last)).norm() >
                   leastCarrierTravel * walker.size;
        });
    };
    int top = walker.hips;
    while (hierarchy.parent(top) != Hierarchy::noParent)
        top = hierarchy.parent(top);

    std::vector<int> carriers;
    for (int node = 0; node < hierarchy.size();) {
        const bool belongs = hierarchy.inSubtree(node, top) || hierarchy.node(node).kind != NodeKind::Group;
        if (node == walker.hips || (belongs && !hierarchy.inSubtree(walker.hips, node) && moves(node))) {
            carriers.push_back(node);
            node = hierarchy.subtreeEnd(node);
        } else {
            ++node;
        }
    }
    return carriers;
}

/// Whatever is above the carriers goes to rest, so that takes agree whichever node holds their travel.
Pose inOwnSpace(const PoseDatabase& database, const Pose& pose, const FloorPlace& root) {
    const Hierarchy& hierarchy = *database.hierarchy;
    Pose result = restPose(hierarchy);
    for (const int carrier : database.carriers) {
        std::copy(pose.begin() + carrier, pose.begin() + hierarchy.subtreeEnd(carrier), result.begin() + carrier);
        const Affine space = root.matrix() * worldOf(hierarchy, result, hierarchy.parent(carrier));
        const Transform& rest = hierarchy.node(carrier).rest;
        if (invertible(space))
            result[carrier] = NodePose::fromLocal(
                rest, decompose(space.inverse() * worldOf(hierarchy, pose, carrier), rest.scale).transform);
    }
    return result;
}

void append(PoseDatabase& database, const Piece& piece) {
    const SampledMotion& motion = piece.motion;
    const Contacts contacts = piece.contacts.empty() ? detectContacts(motion, database.walker)
                                                     : contactFrames(piece.contacts, motion, database.walker);
    const std::vector<FloorPlace> roots = rootPath(motion, database.walker, rootSmoothing);
    const int first = database.frameCount();
    for (int frame = 0; frame < motion.frameCount(); ++frame) {
        database.poses.push_back(inOwnSpace(database, motion.poses[frame], roots[frame]));
        database.roots.push_back(roots[frame]);
        database.steps.push_back(stepBetween(roots[std::max(frame, 1) - 1], roots[std::max(frame, 1)]));
        database.planted.push_back(plantedAt(contacts, frame));
        database.stretchIndices.push_back(static_cast<int>(database.stretches.size()));
    }
    database.stretches.push_back({piece.take, {first, database.frameCount() - 1}, motion.start});
}

} // namespace

double PoseDatabase::timeOf(int frame) const {
    return stretchOf(frame).start + (frame - stretchOf(frame).frames.first) / frameRate;
}

std::optional<int> PoseDatabase::frameAt(ClipId clip, bool mirrored, double time) const {
    for (const Stretch& stretch : stretches) {
        const double within = std::round((time - stretch.start) * frameRate);
        if (takes[stretch.take].clip == clip && takes[stretch.take].mirrored == mirrored && within >= 0 &&
            within < stretch.frames.count())
            return stretch.frames.first + static_cast<int>(within);
    }
    return std::nullopt;
}

bool PoseDatabase::areNeighbours(int first, int second) const {
    return stretchIndices[first] == stretchIndices[second] && std::abs(first - second) < neighbourFrames;
}

Pose PoseDatabase::placed(Pose pose, const FloorPlace& place) const {
    for (const int carrier : carriers)
        moveRigidly(*hierarchy, carrier, place.matrix(), pose);
    return pose;
}

PoseDatabase buildPoseDatabase(const Shared<Hierarchy>& hierarchy, int takeCount,
                               const std::function<Take(int)>& takeAt, const Progress& progress,
                               CharacterId character) {
    if (hierarchy->size() == 0)
        throw Error(Message::tr("There is no skeleton to move. Open or import a character first."));
    PoseDatabase database{hierarchy, findWalker(*hierarchy, character)};
    std::vector<Piece> pieces;
    for (int index = 0; index < takeCount; ++index) {
        progress.reach(0.3 * index / takeCount);
        const Take take = takeAt(index);
        database.takes.push_back(take.label);
        int framesLeftOut = take.motion.frameCount();
        for (const FrameRange range : soundRanges(take.motion, database.walker)) {
            if (SampledMotion motion = thinned(take.motion, range); motion.frameCount() >= shortestStretch) {
                pieces.push_back({index, std::move(motion), take.contacts});
                framesLeftOut -= range.count();
            }
        }
        database.secondsLeftOut += framesLeftOut / take.motion.framesPerSecond;
    }
    if (pieces.empty())
        throw Error(Message::tr("No clip of the library has %1 s of motion without a glitch. Add longer takes.")
                        .arg(shortestStretch / frameRate));

    database.walker = calibratedOn(database.walker, pieces);
    database.carriers = carriersOf(*hierarchy, database.walker, pieces);
    for (Piece& piece : pieces) {
        progress.reach(0.3);
        append(database, std::exchange(piece, {}));
    }
    return database;
}

NodeMotion motionOfNodes(const PoseDatabase& database, std::span<const int> nodes) {
    const auto blank = Eigen::MatrixXf::Zero(3 * std::ssize(nodes), database.frameCount());
    NodeMotion motion{blank, blank};
    for (int frame = 0; frame < database.frameCount(); ++frame) {
        const std::vector<Affine> worlds = forwardKinematics(*database.hierarchy, database.poses[frame]);
        for (Eigen::Index index = 0; index < std::ssize(nodes); ++index)
            motion.positions.block<3, 1>(3 * index, frame) = worlds[nodes[index]].translation().cast<float>();
    }
    for (int frame = 0; frame < database.frameCount(); ++frame) {
        const FrameRange range = database.stretchOf(frame).frames;
        const int before = std::max(frame - 1, range.first);
        const int after = std::min(frame + 1, range.last);
        const Affine fromBefore = stepBetween(database.roots[frame], database.roots[before]).matrix();
        const Affine fromAfter = stepBetween(database.roots[frame], database.roots[after]).matrix();
        for (Eigen::Index row = 0; row < blank.rows(); row += 3) {
            const Vec3 moved = fromAfter * Vec3(motion.positions.block<3, 1>(row, after).cast<double>()) -
                               fromBefore * Vec3(motion.positions.block<3, 1>(row, before).cast<double>());
            motion.velocities.block<3, 1>(row, frame) = (moved * frameRate / (after - before)).cast<float>();
        }
    }
    return motion;
}

} // namespace sinew::synthesis
