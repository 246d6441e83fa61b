#pragma once

#include <sinew/exception.h>
#include <sinew/export.h>
#include <sinew/monitor.h>
#include <sinew/snapshot.h>
#include <sinew/version.h>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace sinew {

/// A flag of `sinew-cli` without its dashes, and its value: `{"preset", "godot"}`. A list repeats the name.
struct Option {
    std::string name;
    std::string value;
};

struct JointInfo {
    std::string name;
    std::optional<std::size_t> parent; ///< The index of the nearest joint above it.
};

struct MeshInfo {
    std::string name;
    std::size_t vertexCount = 0;
    bool skinned = false;
};

struct ClipInfo {
    std::string name;
    double start = 0; ///< In seconds, as is `end`.
    double end = 0;
    double framesPerSecond = 0;
};

/// Something that stands between a project and an engine.
struct Problem {
    std::string kind;   ///< A word that never changes, as in `sinew-cli check --json`.
    bool fault = false; ///< The engine would reject it or play it wrongly. Otherwise it is advice.
    std::string message;
    std::string fix; ///< An operation for `Project::apply`, or empty.
};

/// Meshes, skeletons and clips, as a value. A copy is cheap and independent, so keeping one is undo.
/// A call that throws Exception changes nothing. Const members may be called from several threads. Text is UTF-8.
class SINEW_EXPORT Project {
public:
    /// An empty one.
    Project();
    Project(const Project& other);
    Project& operator=(const Project& other);
    ~Project();

    /// Reads a project or a model, by its extension. The options are the flags for reading.
    static Project open(const std::filesystem::path& file, const std::vector<Option>& options = {},
                        Monitor* monitor = nullptr);

    /// Writes a project or a model, by its extension. The options are the flags for writing, and override the
    /// project's own export settings.
    void save(const std::filesystem::path& file, const std::vector<Option>& options = {},
              Monitor* monitor = nullptr) const;

    /// What would go wrong in an engine after `save` with these options. Faults come first.
    std::vector<Problem> check(const std::vector<Option>& options = {}) const;

    /// Runs one operation, given as JSON: `{"op": "bind", "max-influences": 4}`.
    void apply(std::string_view operation, Monitor* monitor = nullptr);
    /// Runs a recipe, given as JSON: `{"steps": [{"op": "autorig"}, {"op": "bind"}]}`.
    void run(std::string_view recipe, Monitor* monitor = nullptr);

    /// Indices into these lists hold until the next edit. A joint comes after its parent.
    std::vector<JointInfo> joints() const;
    std::vector<MeshInfo> meshes() const;
    std::vector<ClipInfo> clips() const;
    /// Indices of a mesh's vertices, counter-clockwise from outside.
    std::vector<std::array<std::uint32_t, 3>> triangles(std::size_t mesh) const;

    Snapshot atRest() const;
    /// As the editor plays it: keys and layers, then constraints, then physics. Time is clamped to the clip's range.
    Snapshot at(std::size_t clip, double seconds) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace sinew
