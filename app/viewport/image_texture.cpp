#include "app/viewport/image_texture.h"

#include <QImage>
#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureImageDataGenerator>

namespace sinew {

using namespace Qt3DRender;

namespace {

class Pixels final : public QTextureImageDataGenerator {
public:
    explicit Pixels(QImage image) : image_(std::move(image)) {}

    QTextureImageDataPtr operator()() override {
        auto data = QTextureImageDataPtr::create();
        data->setImage(image_);
        return data;
    }
    bool operator==(const QTextureImageDataGenerator& other) const override { return &other == this; }
    qintptr id() const override { return Qt3DCore::functorTypeId<Pixels>(); }

private:
    QImage image_;
};

class TextureImage final : public QAbstractTextureImage {
public:
    explicit TextureImage(const QImage& image) : pixels_(QSharedPointer<Pixels>::create(image)) {}

protected:
    QTextureImageDataGeneratorPtr dataGenerator() const override { return pixels_; }

private:
    QTextureImageDataGeneratorPtr pixels_;
};

QAbstractTexture* textureOf(const QImage& image, bool isColour, Qt3DCore::QNode* owner) {
    auto* texture = new QTexture2D(owner);
    texture->setFormat(isColour ? QAbstractTexture::SRGB8_Alpha8 : QAbstractTexture::RGBA8_UNorm);
    texture->addTextureImage(new TextureImage(image));
    return texture;
}

QTextureWrapMode::WrapMode wrapMode(Wrap wrap) {
    constexpr std::array modes{QTextureWrapMode::Repeat, QTextureWrapMode::ClampToEdge,
                               QTextureWrapMode::MirroredRepeat};
    return modes[static_cast<std::size_t>(wrap)];
}

} // namespace

QAbstractTexture* imageTexture(const Texture& source, bool isColour, Qt3DCore::QNode* owner) {
    QImage image = QImage::fromData(source.image->bytes.data(), static_cast<int>(source.image->bytes.size()));
    if (image.isNull())
        return nullptr;
    constexpr int largestSide = 4096; // for the preview only
    if (std::max(image.width(), image.height()) > largestSide)
        image = image.scaled(image.size().boundedTo({largestSide, largestSide}), Qt::IgnoreAspectRatio,
                             Qt::SmoothTransformation);
    QAbstractTexture* texture = textureOf(image, isColour, owner);
    texture->setGenerateMipMaps(true);
    texture->setMinificationFilter(QAbstractTexture::LinearMipMapNearest);
    texture->setMagnificationFilter(source.pixelated ? QAbstractTexture::Nearest : QAbstractTexture::Linear);
    texture->wrapMode()->setX(wrapMode(source.wrapU));
    texture->wrapMode()->setY(wrapMode(source.wrapV));
    return texture;
}

QAbstractTexture* whiteTexture(Qt3DCore::QNode* owner) {
    QImage image(1, 1, QImage::Format_RGBA8888);
    image.fill(Qt::white);
    return textureOf(image, false, owner);
}

} // namespace sinew
