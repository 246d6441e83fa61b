#pragma once

#include "core/base/progress.h"
#include "core/export/additive.h"
#include "core/export/frame_sampling.h"
#include "core/export/root_motion.h"
#include "core/io/files.h"

namespace sinew {

struct ExportMemory;

/// A Document on its way to a file. Each stage keeps the ids of the clips and the order of the vertices.
struct PreparedExport {
    Document baked;        ///< The chosen clips as plain keys.
    Document reshaped;     ///< With the characters, the skeleton, the names and the root motion that were asked for.
    Document ready;        ///< With no more influences than the engine takes.
    Document written;      ///< With the keys that suit its importer, and meshes as they are rounded for compression.
    ExportOptions options; ///< For the writer: every clip of `written`, and what is left of the tolerance.
    double tolerance = 0;  ///< The whole of it, in metres.
    std::map<ClipId, RemovedTravel> removedTravel;
    std::map<ClipId, AdditiveDifference> additive;
    NodeId rootMotionJoint;             ///< None unless the root is to carry some clip's motion.
    const Importer* importer = nullptr; ///< Null where the file is played as it is.
    FramePlan frames;                   ///< With an importer.
    ExportMemory* memory = nullptr;
    gltf::Packing packing = gltf::Packing::Plain;
};

/// Does all that the options ask, short of a format's own units, axes and curves. Throws Error for an unknown clip
/// or a tolerance that is not positive.
PreparedExport prepareExport(const Document& document, const ExportOptions& given, Report& report,
                             const Progress& progress, const Importer* importer = nullptr,
                             ExportMemory* memory = nullptr);

/// In metres, where none is given. An engine that samples gets more, or its rate would be several times as high.
double usualExportTolerance(const Document& document, bool sampled);

/// Keeps the heaviest influences of each vertex, with a warning for each mesh that loses any.
void limitInfluences(Document& document, int most, Report& report);

/// The number of vertices that have more influences than this.
std::size_t verticesOverLimit(const Weights& weights, int mostInfluences);

} // namespace sinew
