#pragma once

#include <sinew/export.h>

#include <array>
#include <memory>
#include <vector>

namespace sinew {

/// World space is right-handed with Y up, in metres.
using Point = std::array<float, 3>;
/// Column by column, as in glTF and OpenGL: the translation is at 12, 13 and 14.
using Matrix = std::array<double, 16>;

/// A project at one moment. It outlives the project, and later edits do not change it. Copies are cheap.
class SINEW_EXPORT Snapshot {
public:
    Snapshot(const Snapshot& other);
    Snapshot& operator=(const Snapshot& other);
    ~Snapshot();

    /// From each joint's space to the world, in the order of `Project::joints`.
    std::vector<Matrix> jointMatrices() const;
    /// In the world, morphed and skinned. `mesh` is an index into `Project::meshes`.
    std::vector<Point> vertices(std::size_t mesh) const;

private:
    friend class Project;
    struct State;
    explicit Snapshot(std::shared_ptr<const State> state);
    std::shared_ptr<const State> state_;
};

} // namespace sinew
