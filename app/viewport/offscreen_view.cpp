#include "app/viewport/offscreen_view.h"

#include <QCoreApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>

#include <span>

namespace sinew {

using namespace Qt3DRender;

void OffscreenView::prepareProcess() {
    // The default renderer silently skips OpenGL techniques.
    qputenv("QT3D_RENDERER", "opengl");
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
}

std::unique_ptr<OffscreenView> OffscreenView::create() {
    auto reader = std::make_unique<QOpenGLContext>();
    reader->setShareContext(QOpenGLContext::globalShareContext());
    if (!reader->create() || reader->isOpenGLES() || reader->format().version() < qMakePair(3, 3))
        return nullptr;
    auto surface = std::make_unique<QOffscreenSurface>();
    surface->create();
    if (!reader->makeCurrent(surface.get()))
        return nullptr;
    return std::unique_ptr<OffscreenView>(new OffscreenView(std::move(surface), std::move(reader)));
}

OffscreenView::OffscreenView(std::unique_ptr<QOffscreenSurface> surface, std::unique_ptr<QOpenGLContext> reader)
    : surface_(std::move(surface)), reader_(std::move(reader)), engine_(std::make_unique<Qt3DCore::QAspectEngine>()),
      root_(new Qt3DCore::QEntity) {
    const QByteArray renderer(reinterpret_cast<const char*>(reader_->functions()->glGetString(GL_RENDERER)));
    software_ = renderer.contains("llvmpipe") || renderer.contains("softpipe") || renderer.contains("Software");
    reader_->doneCurrent();
    engine_->setRunMode(Qt3DCore::QAspectEngine::Manual);
    engine_->registerAspect(new Qt3DCore::QCoreAspect);
    engine_->registerAspect(new QRenderAspect);
    buildFrameGraph();
    engine_->setRootEntity(Qt3DCore::QEntityPtr(root_));
}

OffscreenView::~OffscreenView() {
    engine_->setRootEntity({});
}

QFrameGraphNode* OffscreenView::passes() const {
    return targetSelector_;
}

QRenderTarget* OffscreenView::makeTarget(QAbstractTexture* colour, QAbstractTexture* depth) {
    auto* target = new QRenderTarget(root_);
    for (QAbstractTexture* texture : {colour, depth}) {
        texture->setFormat(texture == colour ? QAbstractTexture::RGBA8_UNorm : QAbstractTexture::D24);
        auto* output = new QRenderTargetOutput(target);
        output->setAttachmentPoint(texture == colour ? QRenderTargetOutput::Color0 : QRenderTargetOutput::Depth);
        output->setTexture(texture);
        target->addOutput(output);
        textures_.push_back(texture);
    }
    return target;
}

void OffscreenView::buildFrameGraph() {
    const auto multisampledTexture = [] {
        auto* texture = new QTexture2DMultisample;
        texture->setSamples(4);
        return texture;
    };
    plainTarget_ = makeTarget(new QTexture2D, new QTexture2D);
    multisampledTarget_ = makeTarget(multisampledTexture(), multisampledTexture());

    surfaceSelector_ = new QRenderSurfaceSelector;
    surfaceSelector_->setSurface(surface_.get());
    auto* viewport = new Qt3DRender::QViewport(surfaceSelector_);
    targetSelector_ = new QRenderTargetSelector(viewport);

    auto* settings = new QRenderSettings(root_);
    settings->setActiveFrameGraph(surfaceSelector_);
    settings->setRenderPolicy(QRenderSettings::Always);
    root_->addComponent(settings);
}

void OffscreenView::resize(QSize pixels, bool multisampled) {
    if (pixels != image_.size()) {
        image_ = QImage(pixels, QImage::Format_RGB32);
        image_.fill(Qt::black);
        surfaceSelector_->setExternalRenderTargetSize(pixels);
    }
    // A target keeps its size while it is not drawn to. If that changed and changed back meanwhile, Qt3D would go on
    // drawing into the textures that it has replaced.
    for (QAbstractTexture* texture : std::span(textures_).first(multisampled ? 4 : 2)) {
        if (QSize(texture->width(), texture->height()) != pixels) {
            texture->setSize(pixels.width(), pixels.height());
            noteNewStructure();
        }
    }
}

const QImage& OffscreenView::render(QSize pixels, bool multisampled) {
    resize(pixels, multisampled);
    targetSelector_->setTarget(multisampled ? multisampledTarget_ : plainTarget_);

    for (int frame = std::exchange(framesNeeded_, 1); frame > 0; --frame)
        engine_->processFrame();
    // The texture's name arrives a frame after it is made.
    for (int retry = 0; !readBack(multisampled) && retry < 3; ++retry)
        engine_->processFrame();
    return image_;
}

void OffscreenView::finishDrawing() {
    // Qt3D does not say which context is its own, but all of them share with ours.
    for (QOpenGLContext* context : reader_->shareGroup()->shares())
        if (context != reader_.get() && context != QOpenGLContext::globalShareContext() &&
            context->thread() == reader_->thread() && context->makeCurrent(surface_.get())) {
            context->functions()->glFinish();
            context->doneCurrent(); // or Qt3D would take it to be current still
        }
}

bool OffscreenView::readBack(bool multisampled) {
    finishDrawing();
    const GLuint plain = textures_[0]->handle().toUInt();
    const GLuint sampled = textures_[2]->handle().toUInt();
    if (plain == 0 || (multisampled && sampled == 0) || !reader_->makeCurrent(surface_.get()))
        return false;
    QOpenGLExtraFunctions& gl = *reader_->extraFunctions();
    std::array<GLuint, 2> framebuffers{};
    gl.glGenFramebuffers(framebuffers.size(), framebuffers.data());
    gl.glBindFramebuffer(GL_FRAMEBUFFER, framebuffers[0]);
    gl.glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, plain, 0);
    const bool complete = gl.glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    const auto [width, height] = std::pair(image_.width(), image_.height());
    if (complete && multisampled) { // QBlitFramebuffer has its two filters the wrong way round in Qt 6.4
        gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffers[1]);
        gl.glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D_MULTISAMPLE, sampled, 0);
        gl.glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffers[0]);
    }
    if (complete)
        gl.glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_BYTE, image_.bits());
    gl.glDeleteFramebuffers(framebuffers.size(), framebuffers.data());
    reader_->doneCurrent();
    return complete;
}

} // namespace sinew
