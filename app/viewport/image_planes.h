#pragma once

#include "app/viewport/shading.h"
#include "core/document/aids.h"

namespace sinew {

class MeshEntity;

/// The reference pictures, each on a sheet behind the character that shows only from its own side.
class ImagePlanes {
public:
    ImagePlanes(Shading& shading, Qt3DCore::QNode* parent);
    ~ImagePlanes();

    /// Returns whether any entity is new.
    bool show(std::span<const ReferenceFile> references);
    void addImagesTo(std::vector<const Image*>& images) const;

private:
    struct Plane {
        ReferenceFile source;
        Shared<Image> image;
        double aspect = 1;
        std::unique_ptr<MeshEntity> entity; ///< Null for a file that cannot be read.
    };

    Shading* shading_;
    Qt3DCore::QNode* parent_;
    std::map<ReferenceKind, Plane> planes_;
};

} // namespace sinew
