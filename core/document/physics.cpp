#include "core/document/physics.h"

#include <algorithm>
#include <limits>

namespace sinew {
namespace {

constexpr Allowed anyNumber{std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max()};
constexpr Allowed anyLength{0, anyNumber.most};

bool within(double value, Allowed range) {
    return value >= range.least && value <= range.most;
}

bool within(const Vec3& vector, Allowed range) {
    return std::ranges::all_of(vector, [&](double value) { return within(value, range); });
}

bool isSound(const Spring& spring) {
    return within(spring.stiffness, allowed::stiffness) && within(spring.damping, allowed::springDamping) &&
           within(spring.gravity, allowed::gravityShare) && within(spring.wind, allowed::wind) &&
           within(spring.limit, allowed::limit) && within(spring.thickness, allowed::thickness) &&
           spring.tip.allFinite();
}

bool isSound(const Collider& collider) {
    return collider.centre.allFinite() && isUnitLength(collider.rotation) &&
           within(Vec3(collider.radius, collider.length, collider.width), anyLength);
}

bool isSound(const Ball& ball) {
    return within(ball.radius, allowed::size) && within(ball.mass, allowed::mass) &&
           within(ball.bounciness, allowed::share) && within(ball.friction, allowed::friction) &&
           within(ball.rollingDrag, allowed::share) && ball.centre.allFinite();
}

bool isSound(const Launch& launch) {
    return within(launch.time, anyNumber) && within(launch.velocity, allowed::velocity) && launch.grip.allFinite();
}

bool isSound(const Ripple& ripple) {
    return within(ripple.speed, allowed::waveSpeed) && within(ripple.damping, allowed::waveDamping) &&
           within(ripple.firmness, allowed::firmness) && within(ripple.impactDepth, allowed::share) &&
           std::ranges::all_of(*ripple.mask, [](float share) { return within(share, allowed::share); });
}

bool isSound(const std::vector<Poke>& pokes) {
    return std::ranges::is_sorted(pokes, {}, &Poke::time) && std::ranges::all_of(pokes, [](const Poke& poke) {
               return within(poke.time, anyNumber) && within(poke.radius, allowed::size) &&
                      within(poke.depth, allowed::depth);
           });
}

void forgetInClip(ClipPhysics& clip, const Physics& physics, const Document& document) {
    std::erase_if(clip.launches, [&](const auto& entry) { return !physics.balls.contains(entry.first); });
    for (auto& [ball, launch] : clip.launches)
        if (!document.findNode(launch.holder))
            launch.holder = {};
    for (auto& [node, pokes] : clip.pokes) {
        const std::size_t count = physics.ripples.contains(node) ? document.meshes->at(node).mesh->positions.size() : 0;
        std::erase_if(pokes, [&](const Poke& poke) { return poke.vertex >= count; });
    }
    std::erase_if(clip.pokes, [](const auto& entry) { return entry.second.empty(); });
}

void prunePhysics(Physics& part, const DocumentIndex& index) {
    const Document& document = index.document;
    index.dropMissing(part.springs);
    index.dropMissing(part.colliders);
    index.dropMissing(part.balls);
    std::erase_if(part.ripples, [&](const auto& entry) { return document.findMesh(entry.first) == nullptr; });
    for (auto& [node, ripple] : part.ripples)
        if (!ripple.mask->empty() && ripple.mask->size() != document.meshes->at(node).mesh->positions.size())
            ripple.mask = {};
    for (auto& [id, clip] : part.clips)
        forgetInClip(clip, part, document);
    std::erase_if(part.clips, [&](const auto& entry) {
        return document.findClip(entry.first) == nullptr || entry.second == ClipPhysics();
    });
}

void validatePhysics(const Physics& part, const DocumentIndex& index) {
    const auto check = [&](const auto& settings) {
        for (const auto& [node, each] : settings)
            if (!isSound(each))
                throw Error(
                    Message::tr("The physics of “%1” has a setting out of range.").arg(index.document.node(node).name));
    };
    check(part.springs);
    check(part.colliders);
    check(part.balls);
    check(part.ripples);
    for (const auto& [id, clip] : part.clips) {
        check(clip.launches);
        check(clip.pokes);
    }
    if (!within(part.gravity, allowed::gravity))
        throw Error(Message::tr("Gravity must be from %1 to %2.").arg(allowed::gravity.least, allowed::gravity.most));
    Physics pruned = part;
    prunePhysics(pruned, index);
    if (pruned != part)
        throw Error(Message::tr("The physics refers to a node, a clip or a vertex that is not there."));
}

void copyIntoPhysics(Physics& part, const Physics& source, const IdMap& ids) {
    ids.copy(source.springs, part.springs);
    ids.copy(source.colliders, part.colliders);
    ids.copy(source.balls, part.balls);
    ids.copy(source.ripples, part.ripples);
    for (const auto& [id, clip] : source.clips) {
        if (!ids.clips.contains(id))
            continue;
        ClipPhysics& ours = part.clips[ids.clips.at(id)];
        ours.live = clip.live;
        ids.copy(clip.pokes, ours.pokes);
        for (const auto& [ball, launch] : clip.launches)
            if (ids.has(ball))
                ours.launches.emplace(ids.of(ball), launch).first->second.holder = ids.of(launch.holder);
    }
}

void resizePhysics(Physics& physics, const Resizing& resizing, const DocumentIndex& /*before*/) {
    const double factor = resizing.factor;
    const auto resize = [&](double& length, Allowed range) {
        length = std::clamp(factor * length, range.least, range.most);
    };
    const auto redirect = [&](Vec3& velocity, Allowed range) {
        velocity = (factor * (resizing.turn * velocity)).cwiseMax(range.least).cwiseMin(range.most);
    };
    for (auto& [node, spring] : physics.springs) {
        spring.tip *= factor;
        resize(spring.thickness, allowed::thickness);
        redirect(spring.wind, allowed::wind);
    }
    for (auto& [node, collider] : physics.colliders) {
        collider.centre *= factor;
        for (double* length : {&collider.radius, &collider.length, &collider.width})
            *length *= factor;
    }
    for (auto& [node, ball] : physics.balls) {
        ball.centre *= factor;
        resize(ball.radius, allowed::size);
    }
    for (auto& [node, ripple] : physics.ripples)
        resize(ripple.speed, allowed::waveSpeed);
    for (auto& [id, clip] : physics.clips) {
        for (auto& [node, launch] : clip.launches) {
            launch.grip *= factor;
            redirect(launch.velocity, allowed::velocity);
        }
        for (auto& [node, pokes] : clip.pokes) {
            for (Poke& poke : pokes) {
                resize(poke.radius, allowed::size);
                resize(poke.depth, allowed::depth);
            }
        }
    }
}

void weighPhysics(const Physics& part, Footprint& footprint) {
    for (const auto& [node, ripple] : part.ripples)
        footprint.add(ripple.mask);
}

} // namespace

constinit const PartRules<Physics> physicsRules{.validate = validatePhysics,
                                                .prune = prunePhysics,
                                                .addCopies = copyIntoPhysics,
                                                .resize = resizePhysics,
                                                .weigh = weighPhysics};

const ClipPhysics& Physics::in(ClipId clip) const {
    static const ClipPhysics usual;
    const auto found = clips.find(clip);
    return found == clips.end() ? usual : found->second;
}

void copyClipPhysics(Document& document, ClipId original, ClipId copy) {
    if (ClipPhysics settings = document.physics->in(original); settings != ClipPhysics())
        document.physics.edit().clips[copy] = std::move(settings);
}

} // namespace sinew
