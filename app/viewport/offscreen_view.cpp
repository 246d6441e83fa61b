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

#include <QOpenGLBuffer>
#include <span>

namespace sinew {

using namespace Qt3DRender;

void OffscreenView::prepareProcess() {
    // The default renderer silently skips OpenGL techniques.
    qputenv("QT3D_RENDERER", "opengl");
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL); // with EGL, as under Wayland, Qt may otherwise choose OpenGL ES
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
    if (buffer_ && reader_->makeCurrent(surface_.get())) {
        buffer_.reset();
        reader_->doneCurrent();
    }
    engine_->setRootEntity({});
}

QFrameGraphNode* OffscreenView::passes() const {
    return targetSelector_;
}

OffscreenView::Target OffscreenView::makeTarget(QAbstractTexture* colour, QAbstractTexture* depth) {
    auto* target = new QRenderTarget(root_);
    for (QAbstractTexture* texture : {colour, depth}) {
        texture->setFormat(texture == colour ? QAbstractTexture::RGBA8_UNorm : QAbstractTexture::D24);
        auto* output = new QRenderTargetOutput(target);
        output->setAttachmentPoint(texture == colour ? QRenderTargetOutput::Color0 : QRenderTargetOutput::Depth);
        output->setTexture(texture);
        target->addOutput(output);
    }
    return {target, colour, depth};
}

void OffscreenView::buildFrameGraph() {
    const auto multisampledTexture = [] {
        auto* texture = new QTexture2DMultisample;
        texture->setSamples(4);
        return texture;
    };
    plain_ = makeTarget(new QTexture2D, new QTexture2D);
    form_ = makeTarget(new QTexture2D, new QTexture2D);
    form_.colour->setFormat(QAbstractTexture::RGBA32F);
    multisampled_ = makeTarget(multisampledTexture(), multisampledTexture());

    surfaceSelector_ = new QRenderSurfaceSelector;
    surfaceSelector_->setSurface(surface_.get());
    auto* viewport = new Qt3DRender::QViewport(surfaceSelector_);
    targetSelector_ = new QRenderTargetSelector(viewport);

    auto* settings = new QRenderSettings(root_);
    settings->setActiveFrameGraph(surfaceSelector_);
    settings->setRenderPolicy(QRenderSettings::Always);
    root_->addComponent(settings);
}

void OffscreenView::resize(const Target& target, QSize pixels) {
    for (QAbstractTexture* texture : {target.colour, target.depth}) {
        if (QSize(texture->width(), texture->height()) != pixels) {
            texture->setSize(pixels.width(), pixels.height());
            noteNewStructure();
        }
    }
}

void OffscreenView::draw(QSize pixels, bool multisampled, bool withForm) {
    if (pixels != image_.size()) {
        image_ = QImage(pixels, QImage::Format_RGB32);
        image_.fill(Qt::black);
        surfaceSelector_->setExternalRenderTargetSize(pixels);
    }
    // A target keeps its size while it is not drawn to. If that changed and changed back meanwhile, Qt3D would go on
    // drawing into the textures that it has replaced.
    resize(plain_, pixels);
    if (multisampled)
        resize(multisampled_, pixels);
    if (withForm)
        resize(form_, pixels);
    drewMultisampled_ = multisampled;
    targetSelector_->setTarget((multisampled ? multisampled_ : plain_).target);
    for (int frame = std::exchange(framesNeeded_, 1); frame > 0; --frame)
        engine_->processFrame();
}

const QImage& OffscreenView::picture() {
    readBack(true);
    return image_;
}

void OffscreenView::fetch() {
    readBack(false);
}

const QImage& OffscreenView::fetched() {
    if (!buffer_ || !reader_->makeCurrent(surface_.get()))
        return image_;
    buffer_->bind();
    buffer_->read(0, image_.bits(), static_cast<int>(image_.sizeInBytes()));
    buffer_->release();
    reader_->doneCurrent();
    return image_;
}

void OffscreenView::readBack(bool waits) {
    // The texture's name arrives a frame after it is made.
    for (int retry = 0; !tryReadBack(waits) && retry < 3; ++retry)
        engine_->processFrame();
}

void OffscreenView::followDrawing() {
    // Qt3D does not say which context is its own, but all of them share with ours.
    for (QOpenGLContext* context : reader_->shareGroup()->shares()) {
        if (context == reader_.get() || context == QOpenGLContext::globalShareContext() ||
            context->thread() != reader_->thread() || !context->makeCurrent(surface_.get()))
            continue;
        GLsync drawn = context->extraFunctions()->glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
        // In software there is nothing to overlap with, and not every such renderer queues a wait.
        if (software_)
            context->functions()->glFinish();
        context->functions()->glFlush();
        context->doneCurrent(); // or Qt3D would take it to be current still
        if (reader_->makeCurrent(surface_.get())) {
            reader_->extraFunctions()->glWaitSync(drawn, 0, GL_TIMEOUT_IGNORED);
            reader_->extraFunctions()->glDeleteSync(drawn);
            reader_->doneCurrent();
        }
    }
}

bool OffscreenView::tryReadBack(bool waits) {
    followDrawing();
    const bool multisampled = drewMultisampled_;
    const GLuint plain = plain_.colour->handle().toUInt();
    const GLuint sampled = multisampled_.colour->handle().toUInt();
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
    if (complete && waits) {
        gl.glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_BYTE, image_.bits());
    } else if (complete) {
        if (!buffer_) {
            buffer_ = std::make_unique<QOpenGLBuffer>(QOpenGLBuffer::PixelPackBuffer);
            buffer_->setUsagePattern(QOpenGLBuffer::StreamRead);
            buffer_->create();
        }
        buffer_->bind();
        buffer_->allocate(static_cast<int>(image_.sizeInBytes()));
        gl.glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_BYTE, nullptr);
        buffer_->release();
        gl.glFlush();
    }
    gl.glDeleteFramebuffers(framebuffers.size(), framebuffers.data());
    reader_->doneCurrent();
    return complete;
}

} // namespace sinew
