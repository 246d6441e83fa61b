#pragma once

#include "core/base/progress.h"
#include "core/base/report.h"
#include "core/document/document.h"

namespace sinew {

enum class Sample { BareCharacter, RiggedCharacter, Props };

struct SampleInfo {
    Sample sample;
    std::string_view name; ///< On the command line.
    Message title;
    Message summary;
};

std::vector<SampleInfo> allSamples();

/// Throws Error, listing the names, for any other.
Sample sampleNamed(std::string_view name);

/// Models the meshes and runs the recipes in resources/samples on them. The result is the same every time.
Document makeSample(Sample sample, Report& report, const Progress& progress);

} // namespace sinew
