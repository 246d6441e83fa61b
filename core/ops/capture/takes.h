#pragma once

#include "core/ops/capture/body_fit.h"
#include "core/ops/operation.h"
#include "core/retarget/retarget.h"

#include <filesystem>

namespace sinew::ops {

/// One entry of a joint map as people give it: a joint of the character, and the name of the take's joint that drives
/// it. An empty name leaves it undriven.
using NamedPairs = std::map<NodeId, std::string>;

/// Reads a file of motion, whose unit does not matter. Throws Error for one with no clips.
Document readTake(const std::filesystem::path& path, const std::string& encoding, Report& report,
                  const Progress& progress);

/// The corrections that the project remembers for takes with this one's skeleton.
NamedPairs rememberedPairs(const Document& document, CharacterId character, const Document& take);

/// Throws Error for a name that the take lacks.
std::vector<JointPair> resolvePairs(const NamedPairs& pairs, const Document& take);

/// A joint map file is JSON: `{"joints": {"thigh_l": "LeftUpLeg", "tail": ""}}`. Both throw Error naming the file.
NamedPairs readJointMap(const std::filesystem::path& path, const Document& document, CharacterId character);
void writeJointMap(const std::filesystem::path& path, const NamedPairs& pairs, const Document& document,
                   Report& report);

struct RetargetTakes {
    std::string file;
    std::vector<std::string> moreFiles;
    std::vector<std::string> clips; ///< Of the files. Empty means all.
    std::string mapFile;
    std::vector<NodeRef> joints;
    std::vector<std::string> sources; ///< One for each of `joints`.
    bool useRemembered = true;
    bool lockFeet = true;
    bool startAtRest = true;
    bool clearLimbs = true;
    FitChange fit;
    std::string encoding;
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
