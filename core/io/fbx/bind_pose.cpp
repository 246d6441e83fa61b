#include "core/io/fbx/bind_pose.h"

#include "core/io/common_root.h"
#include "core/math/rounding.h"
#include "core/skin/membership.h"

namespace sinew::fbx {
namespace {

/// On squared lengths, so axes that differ by a thousandth count as even. Chosen by hand.
constexpr double evenScaleSlack = 2e-3;
/// Of a joint's distance from the origin: within it, a reader's single precision cannot tell the side of an axis.
constexpr double onAxisShare = 2e-6;
/// A share of a matrix. Less shear is taken for the rounding of single precision. Chosen by hand.
constexpr double shearRounding = 2e-5;

std::vector<bool> findBones(const Document& document, const Hierarchy& hierarchy) {
    std::vector<bool> bones(hierarchy.size());
    for (int index = 0; index < hierarchy.size(); ++index)
        bones[index] = hierarchy.node(index).kind == NodeKind::Joint;

    // Blender makes an armature of each group that has bones as children, and a skin can follow only one.
    for (const auto& [node, instance] : *document.meshes) {
        if (!instance.skin)
            continue;
        std::vector<int> joints;
        std::ranges::transform(*instance.skin->joints, std::back_inserter(joints),
                               [&](const SkinJoint& joint) { return hierarchy.indexOf(joint.node); });
        const auto [first, last] = std::ranges::minmax(joints);
        for (const int joint : joints) {
            bones[joint] = true;
            for (int above = hierarchy.parent(joint);
                 above != Hierarchy::noParent && (above > first || hierarchy.subtreeEnd(above) <= last);
                 above = hierarchy.parent(above))
                bones[above] = true;
        }
    }

    std::vector<bool> underBone(hierarchy.size());
    for (int index = 0; index < hierarchy.size(); ++index)
        if (const int parent = hierarchy.parent(index); parent != Hierarchy::noParent)
            underBone[index] = bones[parent] || underBone[parent];
    for (int index = hierarchy.size() - 1; index >= 0; --index)
        if (const int parent = hierarchy.parent(index);
            parent != Hierarchy::noParent && bones[index] && underBone[parent])
            bones[parent] = true;
    return bones;
}

bool slides(const Node& node, std::span<const Clip* const> clips) {
    const auto leavesRest = [&](const Curve& curve) {
        return std::ranges::any_of(curve.keys(), [&](const Key& key) {
            return std::abs(key.value) > chainRounding * node.rest.translation.norm();
        });
    };
    return std::ranges::any_of(clips, [&](const Clip* clip) {
        const NodeTrack* track = clip->track(node.id);
        return track != nullptr && std::ranges::any_of(track->offset, leavesRest);
    });
}

Transform evened(Transform local) {
    local.scale = local.scale.cwiseSign() * std::cbrt(std::abs(local.scale.prod()));
    return local;
}

/// Places the joints of one skin after another. Skins that share a joint get one bind pose, since Unreal and Blender
/// hold only one.
class SkinBinder {
public:
    explicit SkinBinder(const Frame& rest)
        : rest_(&rest), tree_(rest.hierarchy.get()), bound_(tree_->size()), firm_(tree_->size()),
          evens_(tree_->size()) {}

    BindPose::Skinned bind(NodeId node, const Mesh& mesh, const Skin& skin) {
        const std::vector<bool> weighted = weightedSlots(skin);
        Box box;
        for (const Vec3f& position : mesh.positions)
            box.extend(position.cast<double>());
        const auto shared = sharedSpace(skin, weighted, box);
        Affine space =
            squaredUp(shared ? *shared : unstretched(skin, bindSpace(skin, rest_->world(node), *tree_, rest_->worlds)));
        if (!invertible(space))
            space.setIdentity();
        const std::vector<bool> apart = apartSlots(skin, weighted, box, space);
        for (std::size_t slot = 0; slot < weighted.size(); ++slot) {
            const SkinJoint& joint = (*skin.joints)[slot];
            const int index = tree_->indexOf(joint.node);
            if (firm_[index] || (bound_[index] && !weighted[slot]) || !invertible(Affine(joint.inverseBind)))
                continue;
            bound_[index] = squaredUp(space * Affine(joint.inverseBind).inverse());
            firm_[index] = weighted[slot];
        }
        return {space, space, apart};
    }

    /// Of every node, once all skins are bound.
    std::vector<Affine> worlds() const {
        std::vector<Affine> all;
        all.reserve(tree_->size());
        for (int index = 0; index < tree_->size(); ++index) {
            const Transform& local = tree_->node(index).rest;
            all.push_back(bound_[index].value_or(parentWorld(*tree_, all, index) *
                                                 (evens_[index] ? evened(local) : local).matrix()));
        }
        return all;
    }

private:
    /// Those that would move the mesh's box by more than rounding if they were bound where other skins have them.
    std::vector<bool> apartSlots(const Skin& skin, std::vector<bool> slots, const Box& box, const Affine& space) const {
        for (std::size_t slot = 0; slot < slots.size(); ++slot) {
            const SkinJoint& joint = (*skin.joints)[slot];
            const int index = tree_->indexOf(joint.node);
            const Affine theirs = bound_[index].value_or(space) * Affine(joint.inverseBind);
            double gap = 0;
            double reach = 0;
            for (int corner = 0; slots[slot] && firm_[index] && corner < 8; ++corner) {
                const Vec3 point = box.corner(static_cast<Box::CornerType>(corner));
                gap = std::max(gap, (theirs * point - space * point).norm());
                reach = std::max(reach, (space * point).norm());
            }
            slots[slot] = gap > chainRounding * reach && invertible(Affine(joint.inverseBind));
        }
        return slots;
    }

    /// The one in which most joints are where other skins have them. None where it shares no joint.
    std::optional<Affine> sharedSpace(const Skin& skin, const std::vector<bool>& weighted, const Box& box) const {
        constexpr std::size_t mostTried = 16;
        std::vector<Affine> spaces;
        for (const bool firmly : {true, false})
            for (std::size_t slot = 0; slot < weighted.size() && spaces.size() < mostTried; ++slot) {
                const SkinJoint& joint = (*skin.joints)[slot];
                const int index = tree_->indexOf(joint.node);
                if (const std::optional<Affine>& world = bound_[index];
                    world && (firm_[index] && weighted[slot]) == firmly)
                    spaces.push_back(*world * Affine(joint.inverseBind));
            }
        if (spaces.empty())
            return std::nullopt;
        return std::ranges::min(spaces, {}, [&](const Affine& space) {
            return std::ranges::count(apartSlots(skin, weighted, box, space), true);
        });
    }

    /// An uneven scale above the whole skeleton is left out of the bind pose, as if it had been set after binding.
    Affine unstretched(const Skin& skin, const Affine& space) {
        const std::vector<SkinJoint> body = bodyJoints(skin, *tree_);
        const auto stretchedIn = [&](const Affine& each) {
            return std::ranges::count_if(
                body, [&](const SkinJoint& joint) { return isStretched(Affine(joint.inverseBind) * each.inverse()); });
        };
        const int root = commonRoot(body, *tree_);
        if (root == Hierarchy::noParent || !invertible(space) || stretchedIn(space) == 0)
            return space;
        const SkinJoint top =
            std::ranges::min(body, {}, [&](const SkinJoint& joint) { return tree_->indexOf(joint.node); });
        Affine world = Affine::Identity();
        for (int index = tree_->indexOf(top.node); index != Hierarchy::noParent; index = tree_->parent(index))
            world = (index <= root ? evened(tree_->node(index).rest) : tree_->node(index).rest).matrix() * world;
        Affine even = world * Affine(top.inverseBind);
        if (!invertible(even) || stretchedIn(even) >= stretchedIn(space))
            return space;
        for (int index = root; index != Hierarchy::noParent; index = tree_->parent(index))
            evens_[index] = true;
        return even;
    }

    const Frame* rest_;
    const Hierarchy* tree_;
    // All in the hierarchy's order.
    std::vector<std::optional<Affine>> bound_;
    std::vector<bool> firm_;  ///< Whether weights rest on `bound_`.
    std::vector<bool> evens_; ///< Whether it is bound without the unevenness of its scale.
};

} // namespace

bool isStretched(const Affine& matrix) {
    const Mat3 metric = matrix.linear().transpose() * matrix.linear();
    return invertible(matrix) && !(metric / metric(0, 0)).isIdentity(evenScaleSlack);
}

Vec3 nudgeOffAxis(const Affine& parent, const Vec3& position) {
    const Vec3 along = parent.linear().col(1).normalized();
    const Vec3 away = position - parent.translation();
    const double slack = onAxisShare * position.norm();
    const bool onAxis = away.dot(along) > 0 && away.cross(along).norm() < slack;
    return onAxis ? Vec3(4 * slack * parent.linear().col(0).normalized()) : Vec3::Zero();
}

Affine squaredUp(const Affine& matrix) {
    if (!matrix.matrix().allFinite())
        return matrix;
    const Affine square = decompose(matrix).transform.matrix();
    return square.linear().isApprox(matrix.linear(), shearRounding) ? square : matrix;
}

BindPose findBindPose(const Document& document, const Frame& rest, std::span<const Clip* const> clips) {
    const Hierarchy& hierarchy = *rest.hierarchy;
    BindPose pose{.bones = findBones(document, hierarchy)};
    SkinBinder binder(rest);
    for (const auto& [node, instance] : *document.meshes)
        if (instance.skin)
            pose.meshes[node] = binder.bind(node, *instance.mesh, *instance.skin);
    pose.worlds = binder.worlds();
    pose.nudges.resize(hierarchy.size(), Vec3::Zero());
    for (int index = 0; index < hierarchy.size(); ++index) {
        const int parent = hierarchy.parent(index);
        if (parent != Hierarchy::noParent && pose.bones[parent] && pose.bones[index] &&
            slides(hierarchy.node(index), clips)) {
            pose.nudges[index] = nudgeOffAxis(pose.worlds[parent], pose.worlds[index].translation());
            pose.worlds[index].pretranslate(pose.nudges[index]);
        }
    }

    // Readers disagree on a mesh that is not where it was bound, so it is bound where it is.
    for (auto& [node, skinned] : pose.meshes)
        if (const Affine& world = pose.worlds[hierarchy.indexOf(node)];
            invertible(world) && !world.isApprox(skinned.space, floatRounding) &&
            world.linear().determinant() * skinned.space.linear().determinant() > 0)
            skinned.world = world;
    return pose;
}

} // namespace sinew::fbx
