#include "app/viewport/shading.h"

#include "app/viewport/image_texture.h"
#include "app/widgets/theme.h"

#include <QMatrix4x4>
#include <QUrl>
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
#include <Qt3DRender/QSubtreeEnabler>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTechniqueFilter>

namespace sinew {

using namespace Qt3DRender;

namespace {

/// In the order that they are drawn.
enum class Pass { Opaque, Grid, Blended, Wire };

QFilterKey* keyOf(Pass pass) {
    auto* key = new QFilterKey;
    key->setName("pass");
    key->setValue(static_cast<int>(pass));
    return key;
}

QShaderProgram* loadProgram(const QString& vertex, const QString& fragment, Qt3DCore::QNode* owner) {
    auto* program = new QShaderProgram(owner);
    program->setVertexShaderCode(QShaderProgram::loadSource(QUrl("qrc:/shaders/" + vertex)));
    program->setFragmentShaderCode(QShaderProgram::loadSource(QUrl("qrc:/shaders/" + fragment)));
    return program;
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
    if (kind != Pass::Opaque) {
        auto* blend = new QBlendEquationArguments;
        blend->setSourceRgb(QBlendEquationArguments::SourceAlpha);
        blend->setDestinationRgb(QBlendEquationArguments::OneMinusSourceAlpha);
        blend->setSourceAlpha(QBlendEquationArguments::Zero);
        blend->setDestinationAlpha(QBlendEquationArguments::One);
        pass->addRenderState(blend);
        pass->addRenderState(new QNoDepthMask);
    }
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

Shading::Shading(Qt3DCore::QNode* owner, QFrameGraphNode* passes)
    : owner_(owner), globals_(new QTechniqueFilter(passes)),
      surfaceProgram_(loadProgram("surface.vert", "surface.frag", owner)),
      wireProgram_(loadProgram("wire.vert", "wire.frag", owner)),
      grid_(makeEffect({makePass(Pass::Grid, loadProgram("grid.vert", "grid.frag", owner), Culling::None)}, owner)),
      blank_(whiteTexture(owner)) {
    auto* clear = new QClearBuffers(globals_);
    clear->setBuffers(QClearBuffers::ColorDepthBuffer);
    clear->setClearColor(theme::viewport);
    new QNoDraw(clear);
    const auto addPass = [this](Pass pass) {
        auto* enabler = new QSubtreeEnabler(globals_);
        (new QRenderPassFilter(enabler))->addMatch(keyOf(pass));
        return enabler;
    };
    addPass(Pass::Opaque);
    gridSwitch_ = addPass(Pass::Grid);
    addPass(Pass::Blended);
    wireSwitch_ = addPass(Pass::Wire);
}

void Shading::set(const char* name, const QVariant& value) {
    QParameter*& parameter = parameters_[name];
    if (parameter)
        parameter->setValue(value);
    else
        globals_->addParameter(parameter = new QParameter(name, value));
}

bool Shading::setView(const Camera& camera, const DisplayOptions& display) {
    const Eigen::Matrix<float, 4, 4, Eigen::RowMajor> upsideDown =
        (Vec4(1, -1, 1, 1).asDiagonal() * camera.viewProjection()).cast<float>();
    set("worldToClip", QMatrix4x4(upsideDown.data()));
    set("viewer", camera.orthographic() ? QVector4D(toQt(camera.axes().col(2)), 0) : QVector4D(toQt(camera.eye()), 1));
    set("keyLight", toQt(camera.axes() * Vec3(-0.4, 0.55, 0.73).normalized()));
    set("opacity", display.xray ? 0.3f : 1.0f);
    set("wireLift", static_cast<float>(1.5 * camera.metresPerPixel(camera.target())));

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

    const bool passesChanged =
        gridSwitch_->isEnabled() != display.grid || wireSwitch_->isEnabled() != display.wireframe;
    gridSwitch_->setEnabled(display.grid);
    wireSwitch_->setEnabled(display.wireframe);
    return passesChanged;
}

QEffect* Shading::meshEffect(Culling culling, bool blended) {
    QEffect*& effect = effects_[{culling, blended}];
    if (!effect)
        effect = makeEffect({makePass(blended ? Pass::Blended : Pass::Opaque, surfaceProgram_, culling),
                             makePass(Pass::Wire, wireProgram_, culling)},
                            owner_);
    return effect;
}

QAbstractTexture* Shading::texture(const Texture& source) {
    for (const LoadedTexture& loaded : textures_)
        if (loaded.source.image.is(source.image) && loaded.source == source)
            return loaded.texture;
    return textures_.emplace_back(LoadedTexture{source, imageTexture(source, owner_)}).texture;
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
