#include "core/io/fbx/read_nodes.h"

#include "core/anim/refit.h"
#include "core/io/fbx/cameras.h"
#include "core/io/fbx/conventions.h"
#include "core/io/fbx/user_properties.h"
#include "core/math/rounding.h"

namespace sinew::fbx {
namespace {

/// Of half a rotation's angle: one step of a single-precision number.
constexpr double unturnedSine = 1e-7;

bool isModel(const Link& link) {
    return link.property.empty() && link.object->kind() == "Model";
}

bool isBone(const Object& model) {
    const auto isCluster = [](const Link& link) {
        return link.object->subclass() == "Cluster" && link.property.empty();
    };
    return model.subclass() == "LimbNode" || model.subclass() == "Limb" || model.subclass() == "Root" ||
           std::ranges::any_of(model.destinations, isCluster);
}

/// Hidden bones are only a way to tidy a view.
bool isHidden(const Object& model) {
    return (model.number("Visibility", 1) == 0 || model.number("Show", 1) == 0) && !isBone(model);
}

/// MotionBuilder saves its viewports as models.
bool isViewport(const Object& model) {
    return model.subclass() == "CameraSwitcher" ||
           (model.subclass() == "Camera" && model.name.starts_with("Producer "));
}

bool isUneven(const Vec3& scale) {
    return scale.maxCoeff() - scale.minCoeff() > chainRounding * scale.cwiseAbs().maxCoeff();
}

class NodeReader {
public:
    NodeReader(std::span<const Take> takes, Document& document, Reading& reading)
        : takes_(takes), document_(&document), reading_(&reading) {}

    std::vector<Model> read(const Scene& scene) {
        for (const Object& model : scene.all("Model"))
            if (std::ranges::none_of(model.destinations, isModel) &&
                !(isViewport(model) && model.sourcesOf("Model").empty()))
                addTree(model, std::nullopt, 1);
        for (const Object& model : scene.all("Model"))
            if (!seen_.contains(&model) && !isViewport(model))
                throw Error(
                    Message::tr("The node “%1” is among its own ancestors, or under one that is.").arg(model.name));
        return std::move(models_);
    }

private:
    /// Whether scales are ever uneven, at rest or in any take.
    struct Unevenness {
        bool own = false;   ///< The model's in the file.
        bool node = false;  ///< Its node's.
        bool above = false; ///< Whatever reaches its node from further up.
    };

    void addTree(const Object& object, std::optional<std::size_t> parent, std::size_t depth) {
        if (!seen_.insert(&object).second) {
            reading_->report.warn(
                Message::tr("The node “%1” has several parents; it is kept under the first.").arg(object.name));
            return;
        }
        reading_->allowance.requireDepth(depth);
        add(object, parent);
        const std::size_t index = models_.size() - 1;
        for (const Object* child : object.sourcesOf("Model"))
            addTree(*child, index, depth + 1);
    }

    void add(const Object& object, std::optional<std::size_t> parent) {
        Model model{&object, parent, Placement::of(object)};
        model.rest = {model.placement.translation(), model.placement.rotation().normalized(),
                      model.placement.parts[Placement::Scaling]};
        const bool unevenItself = scalesUnevenly(model);
        Unevenness uneven{unevenItself, unevenItself};
        const NodeId above = parent ? inherit(model, models_[*parent], unevenness_[*parent], uneven) : NodeId();

        const bool foldsIntoParent = parent && (object.hasOwn(own::meshOfParent) || object.hasOwn(own::bindOfParent)) &&
                                     object.sourcesOf("Model").empty() && model.rest == Transform() &&
                                     !isAnimated(object);
        model.node = foldsIntoParent ? above
                                     : addNode({.parent = above,
                                                .name = object.name,
                                                .kind = isBone(object) ? NodeKind::Joint : NodeKind::Group,
                                                .rest = model.rest,
                                                .rotationOrder = model.placement.order,
                                                .hidden = isHidden(object),
                                                .carried = withExtras(object)});
        const auto switches = [&](const Take& take) { return take.find(object, visibilityProperty) != nullptr; };
        if (!foldsIntoParent && (object.hasOwn(own::invisible) || std::ranges::any_of(takes_, switches))) {
            Node& node = document_->nodes.edit().back();
            node.visible = object.number(visibilityProperty, 1) >= 0.5;
            node.hidden = false;
        }
        if (object.subclass() == "Camera")
            document_->editNode(model.node).camera = readLens(object);
        if (object.subclass() == "Camera" && std::ranges::count(object.sources, "LookAtProperty", &Link::property) > 0)
            reading_->report.warn(
                Message::tr(
                    "The camera “%1” no longer follows its target. Bake it into keys before exporting, or use Add Aim.")
                    .arg(object.name),
                model.node);
        if (foldsIntoParent && isHidden(object))
            document_->editNode(above).hidden = true;
        if (object.number("QuaternionInterpolate") != 0 && isAnimated(object))
            reading_->report.warn(
                Message::tr("“%1” asks for quaternion interpolation; its Euler curves are played as they are.")
                    .arg(object.name),
                model.node);
        models_.push_back(std::move(model));
        unevenness_.push_back(uneven);
    }

    /// Returns the node that the model's own goes under.
    NodeId inherit(Model& model, const Model& parent, Unevenness ofParent, Unevenness& uneven) {
        const Object& object = *model.object;
        model.inheritance = static_cast<Inheritance>(asIndex(object.number("InheritType"), 3).value_or(1));
        if (model.inheritance == Inheritance::AlongOwnAxes && !turns(model))
            model.inheritance = Inheritance::Plain;
        const bool plain = model.inheritance == Inheritance::Plain;
        uneven.above = ofParent.above || (plain && ofParent.node);
        uneven.node = uneven.own || (!plain && (ofParent.node || ofParent.own));
        if (!plain && ofParent.above)
            reading_->report.warn(
                Message::tr("“%1” has scale inheritance that is only approximated under an unevenly scaled ancestor.")
                    .arg(object.name));
        if (!plain && ofParent.node) {
            model.unscaler =
                addNode({.parent = parent.node,
                         .name = object.name + "_unscale",
                         .rest = {.translation = model.rest.translation, .scale = inverseScale(parent.rest.scale)}});
            model.rest.translation.setZero();
        }
        model.rest.scale.array() *=
            model.scaleFactor(parent.placement.parts[Placement::Scaling], parent.rest.scale).array();
        return model.unscaler ? model.unscaler : parent.node;
    }

    NodeId addNode(Node node) {
        reading_->allowance.takeNodes(1);
        node.id = document_->newId<NodeId>();
        return document_->nodes.edit().emplace_back(std::move(node)).id;
    }

    static bool isAnimated(const Object& object) {
        return std::ranges::any_of(object.sources,
                                   [](const Link& link) { return link.object->kind() == "AnimationCurveNode"; });
    }

    static bool turns(const Model& model) {
        return !model.rest.rotation.vec().isZero(unturnedSine) || isAnimated(*model.object);
    }

    bool scalesUnevenly(const Model& model) const {
        const Vec3& still = model.placement.parts[Placement::Scaling];
        return isUneven(still) || std::ranges::any_of(takes_, [&](const Take& take) {
                   const VectorTrack* track = take.find(*model.object, Placement::names[Placement::Scaling]);
                   return track != nullptr && std::ranges::any_of(keyTimes(*track), [&](double time) {
                              return isUneven(sample(*track, time, still));
                          });
               });
    }

    std::span<const Take> takes_;
    Document* document_;
    Reading* reading_;
    std::set<const Object*> seen_;
    std::vector<Model> models_;
    std::vector<Unevenness> unevenness_;
};

} // namespace

Vec3 Model::scaleFactor(const Vec3& parentScale, const Vec3& parentNodeScale) const {
    const Vec3 handedOn = unscaler ? parentNodeScale : Vec3::Ones();
    return inheritance == Inheritance::Compensated ? handedOn.cwiseProduct(inverseScale(parentScale)) : handedOn;
}

std::vector<Model> readNodes(const Scene& scene, std::span<const Take> takes, Document& document, Reading& reading) {
    return NodeReader(takes, document, reading).read(scene);
}

Vec3 inverseScale(const Vec3& scale) {
    return scale.unaryExpr([](double factor) { return std::abs(factor) < doubleRounding ? 1 : 1 / factor; });
}

} // namespace sinew::fbx
