#include "app/viewport/shading.h"

#include "app/viewport/image_texture.h"
#include "app/viewport/offscreen_view.h"
#include "app/widgets/theme.h"

#include <QMatrix4x4>
#include <QUrl>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRasterMode>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/qsubtreeenabler.h>

namespace sinew {

using namespace Qt3DRender;

namespace {

QFilterKey* keyOf(Pass pass) {
    auto* key = new QFilterKey;
    key->setName("pass");
    key->setValue(static_cast<int>(pass));
    return key;
}

QShaderProgram* loadProgram(const QString& vertex, const QString& fragment, Qt3DCore::QNode* owner,
                            bool hasMoreMaps = false) {
    const auto source = [&](const QString& name) {
        QByteArray code = QShaderProgram::loadSource(QUrl("qrc:/shaders/" + name));
        // A branch would not do: software renderers take both of its ways.
        return hasMoreMaps ? code.insert(code.indexOf('\n'), "\n#define MORE_MAPS") : code;
    };
    auto* program = new QShaderProgram(owner);
    program->setVertexShaderCode(source(vertex));
    program->setFragmentShaderCode(source(fragment));
    return program;
}

void addBlending(QRenderPass& pass, Pass kind) {
    using Factor = QBlendEquationArguments;
    auto* factors = new Factor;
    // Cavities multiplies by twice its shade, so that it can also brighten.
    factors->setSourceRgb(kind == Pass::Cavities ? Factor::DestinationColor : Factor::SourceAlpha);
    factors->setDestinationRgb(kind == Pass::Cavities ? Factor::SourceColor : Factor::OneMinusSourceAlpha);
    factors->setSourceAlpha(Factor::Zero);
    factors->setDestinationAlpha(Factor::One);
    pass.addRenderState(factors);
    // Of shadows that overlap, the darkest counts.
    auto* equation = new QBlendEquation;
    equation->setBlendFunction(kind == Pass::Shadow ? QBlendEquation::Min : QBlendEquation::Add);
    pass.addRenderState(equation);
    pass.addRenderState(new QNoDepthMask);
}

QRenderPass* makePass(Pass kind, QShaderProgram* program, Culling culling) {
    auto* pass = new QRenderPass;
    pass->addFilterKey(keyOf(kind));
    pass->setShaderProgram(program);
    auto* depth = new QDepthTest;
    depth->setDepthFunction(QDepthTest::LessOrEqual);
    pass->addRenderState(depth);
    // The picture is drawn upside down, which swaps front and back.
    auto* cull = new QCullFace;
    constexpr std::array modes{QCullFace::NoCulling, QCullFace::Front, QCullFace::Back};
    cull->setMode(modes[static_cast<std::size_t>(culling)]);
    pass->addRenderState(cull);
    if (kind != Pass::Opaque && kind != Pass::Form)
        addBlending(*pass, kind);
    if (kind == Pass::Wire) {
        auto* raster = new QRasterMode;
        raster->setRasterMode(QRasterMode::Lines);
        pass->addRenderState(raster);
    }
    return pass;
}

QEffect* makeEffect(std::initializer_list<QRenderPass*> passes, Qt3DCore::QNode* owner) {
    auto* technique = new QTechnique;
    QGraphicsApiFilter& api = *technique->graphicsApiFilter();
    api.setApi(QGraphicsApiFilter::OpenGL);
    api.setProfile(QGraphicsApiFilter::CoreProfile);
    api.setMajorVersion(3);
    api.setMinorVersion(3);
    for (QRenderPass* pass : passes)
        technique->addRenderPass(pass);
    auto* effect = new QEffect(owner);
    effect->addTechnique(technique);
    return effect;
}

QVector3D toQt(const Vec3& vector) {
    return {static_cast<float>(vector.x()), static_cast<float>(vector.y()), static_cast<float>(vector.z())};
}

} // namespace

Shading::Shading(const OffscreenView& view)
    : owner_(view.root()), globals_(new QTechniqueFilter(view.passes())),
      surfacePrograms_{loadProgram("surface.vert", "surface.frag", owner_),
                       loadProgram("surface.vert", "surface.frag", owner_, true)},
      formProgram_(loadProgram("surface.vert", "form.frag", owner_)),
      shadowProgram_(loadProgram("shadow.vert", "shadow.frag", owner_)),
      wireProgram_(loadProgram("wire.vert", "wire.frag", owner_)),
      edges_(makeEffect({makePass(Pass::Wire, wireProgram_, Culling::None)}, owner_)),
      square_(makeEffect({makePass(Pass::Grid, loadProgram("grid.vert", "grid.frag", owner_), Culling::None),
                          makePass(Pass::Cavities, loadProgram("screen.vert", "cavities.frag", owner_), Culling::None),
                          makePass(Pass::Outline, loadProgram("screen.vert", "outline.frag", owner_), Culling::None)},
                         owner_)),
      blank_(whiteTexture(owner_)) {
    const auto addClearing = [](QFrameGraphNode* parent, const QColor& colour) {
        auto* clear = new QClearBuffers(parent);
        clear->setBuffers(QClearBuffers::ColorDepthBuffer);
        clear->setClearColor(colour);
        new QNoDraw(clear);
    };
    auto* form = new QRenderTargetSelector(switches_[Pass::Form] = new QSubtreeEnabler(globals_));
    form->setTarget(view.formTarget());
    addClearing(form, Qt::transparent);
    (new QRenderPassFilter(form))->addMatch(keyOf(Pass::Form));

    addClearing(globals_, theme::viewport);
    for (const Pass pass :
         {Pass::Shadow, Pass::Opaque, Pass::Grid, Pass::Blended, Pass::Cavities, Pass::Wire, Pass::Outline})
        (new QRenderPassFilter(switches_[pass] = new QSubtreeEnabler(globals_)))->addMatch(keyOf(pass));
    set("form", QVariant::fromValue(view.formTexture()));
    set("background", theme::viewport);
    set("accent", theme::accent);
}

void Shading::set(const char* name, const QVariant& value) {
    QParameter*& parameter = parameters_[name];
    if (parameter)
        parameter->setValue(value);
    else
        globals_->addParameter(parameter = new QParameter(name, value));
}

bool Shading::setView(const Camera& camera, const DisplayOptions& display, const SceneTraits& scene, Quality quality) {
    const Eigen::Matrix<float, 4, 4, Eigen::RowMajor> upsideDown =
        (Vec4(1, -1, 1, 1).asDiagonal() * camera.viewProjection()).cast<float>();
    set("worldToClip", QMatrix4x4(upsideDown.data()));
    set("viewer", camera.orthographic() ? QVector4D(toQt(camera.axes().col(2)), 0) : QVector4D(toQt(camera.eye()), 1));
    set("viewRight", toQt(camera.axes().col(0)));
    set("viewUp", toQt(camera.axes().col(1)));
    set("viewBack", toQt(camera.axes().col(2)));
    set("eye", toQt(camera.eye()));
    // The view's height in metres is x + y times the depth.
    const double height = camera.metresPerPixel(camera.target()) * camera.size().height();
    set("viewHeight", camera.orthographic() ? QVector2D(static_cast<float>(height), 0)
                                            : QVector2D(0, static_cast<float>(height / camera.distance())));
    set("logicalHeight", static_cast<float>(camera.size().height()));
    set("sceneSize", static_cast<float>(scene.size));
    set("shadowReach", quality == Quality::Full ? 100.0f : 0.12f);
    set("marksFloor", display.clipping ? 1.0f : 0.0f);
    set("opacity", display.xray ? 0.3f : 1.0f);
    set("wireLift", static_cast<float>(1.5 * camera.metresPerPixel(camera.target())));

    setGrid(camera);

    const bool cavities = quality == Quality::Full && scene.hasClay && !display.xray;
    const bool outline = quality == Quality::Full && scene.hasSelection;
    const bool seesFloor = camera.towardsViewer(Vec3::Zero()).y() > 1e-3;
    bool passesChanged = false;
    for (const auto& [pass, on] : {std::pair(Pass::Form, cavities || outline),
                                   {Pass::Shadow, display.grid && seesFloor},
                                   {Pass::Grid, display.grid},
                                   {Pass::Cavities, cavities},
                                   {Pass::Wire, display.wireframe},
                                   {Pass::Outline, outline}}) {
        passesChanged = passesChanged || switches_.at(pass)->isEnabled() != on;
        switches_.at(pass)->setEnabled(on);
    }
    return passesChanged;
}

bool Shading::drawsForm() const {
    return switches_.at(Pass::Form)->isEnabled();
}

void Shading::setGrid(const Camera& camera) {
    // Seen along X or Z the floor would be a line, so the grid stands up to face the viewer.
    const int normal = static_cast<int>(camera.viewAxis().value_or(Axis::Y));
    const int first = normal == 0 ? 2 : 0;
    const int second = 3 - normal - first;
    Vec3 centre = camera.target();
    centre[normal] = camera.viewAxis() ? (camera.target() - 10 * camera.distance() * camera.axes().col(2))[normal] : 0;
    set("gridCentre", toQt(centre));
    set("gridU", toQt(Vec3::Unit(first)));
    set("gridV", toQt(Vec3::Unit(second)));
    set("gridColourU", theme::axisColour(first));
    set("gridColourV", theme::axisColour(second));
    set("gridRadius", static_cast<float>(1.6 * camera.distance()));
    set("gridStep", static_cast<float>(camera.gridStep()));
}

QEffect* Shading::meshEffect(const SurfaceKind& kind) {
    QEffect*& effect = effects_[kind];
    if (effect)
        return effect;
    effect = makeEffect({makePass(Pass::Form, formProgram_, kind.culling),
                         makePass(Pass::Shadow, shadowProgram_, Culling::None),
                         makePass(kind.blended ? Pass::Blended : Pass::Opaque,
                                  surfacePrograms_[kind.hasMoreMaps ? 1 : 0], kind.culling)},
                        owner_);
    if (kind.hasWire)
        effect->techniques().front()->addRenderPass(makePass(Pass::Wire, wireProgram_, kind.culling));
    return effect;
}

QAbstractTexture* Shading::texture(Texture source, bool isColour) {
    // One image often serves for occlusion, roughness and metal.
    source.slot.clear();
    source.carried = {};
    for (const LoadedTexture& loaded : textures_)
        if (loaded.source.image.is(source.image) && loaded.source == source && loaded.isColour == isColour)
            return loaded.texture;
    return textures_.emplace_back(LoadedTexture{source, isColour, imageTexture(source, isColour, owner_)}).texture;
}

void Shading::keepOnly(const std::vector<const Image*>& images) {
    std::erase_if(textures_, [&](const LoadedTexture& loaded) {
        const bool unused = std::ranges::find(images, loaded.source.image.get()) == images.end();
        if (unused)
            delete loaded.texture;
        return unused;
    });
}

} // namespace sinew
