#include "core/export/receipt.h"

#include "core/math/rounding.h"

#include <cmath>

namespace sinew {
namespace {

Message wordsFor(ErrorCause cause) {
    switch (cause) {
    case ErrorCause::Baking: return Message::tr("baking layers, constraints or physics");
    case ErrorCause::Reshaping: return Message::tr("changing the skeleton or its root motion");
    case ErrorCause::Influences: return Message::tr("the engine's limit on influences");
    case ErrorCause::Fitting: return Message::tr("fitting the curves to the format");
    case ErrorCause::FrameRate: return Message::tr("keeping only whole frames");
    case ErrorCause::Sampling: return Message::tr("the engine's sampling on frames");
    case ErrorCause::Weights: return Message::tr("the precision of the engine's weights");
    case ErrorCause::RestShear:
    case ErrorCause::Shear: return Message::tr("uneven scale, which the engine passes on without shear");
    case ErrorCause::Compression: return Message::tr("compression");
    case ErrorCause::Humanoid: return Message::tr("keeping only the turns of the humanoid's bones");
    case ErrorCause::Rounding: break;
    }
    return Message::tr("rounding");
}

} // namespace

Message describeSize(std::size_t bytes) {
    const double kilobytes = static_cast<double>(bytes) / 1000;
    return kilobytes < 1000 ? Message::tr("%1 kB").arg(std::ceil(kilobytes))
                            : Message::tr("%1 MB").arg(std::round(kilobytes / 100) / 10);
}

double asMillimetres(double metres) {
    if (!std::isnormal(metres))
        return metres;
    // Dividing by a whole number gives the nearest double, which prints as two digits.
    const double scale = std::pow(10, 1 - std::floor(std::log10(1000 * metres)));
    const double digits = std::ceil(1000 * metres * scale - doubleRounding);
    return scale >= 1 ? digits / scale : digits * std::round(1 / scale);
}

Message describeContent(const Receipt& receipt) {
    return Message::tr("Wrote “%1”: %2, vertices %3, clips %4, keys %5 (%6 in the project).")
        .arg(receipt.file, describeSize(receipt.bytes), receipt.vertices, receipt.clips, receipt.keys,
             receipt.projectKeys);
}

Message describeDeviation(const Deviation& deviation) {
    const double error = asMillimetres(deviation.metres);
    if (!deviation.clip)
        return Message::tr("The worst error is %1 mm, at rest, from %2.").arg(error, wordsFor(deviation.cause));
    return Message::tr("The worst error is %1 mm, in “%2” at %3 s, from %4.")
        .arg(error, deviation.clipName, std::round(1000 * deviation.time) / 1000, wordsFor(deviation.cause));
}

Message describeFourInfluences(double metres) {
    return Message::tr("In a player that takes only four influences, such as three.js, it is %1 mm.")
        .arg(asMillimetres(metres));
}

Message describeRemedy(ErrorCause cause) {
    switch (cause) {
    case ErrorCause::Influences:
        return Message::tr("Limit the weights in the project, so that you see and paint what the engine plays.");
    case ErrorCause::FrameRate: return Message::tr("Fit the curves instead of baking frames, or bake more of them.");
    case ErrorCause::Sampling:
        return Message::tr("Bake more frames a second, or raise the tolerance if this error will not show.");
    case ErrorCause::Weights: return Message::tr("The engine can do no better, so raise the tolerance.");
    case ErrorCause::Shear: return Message::tr("Give the squash and stretch joints of its own.");
    case ErrorCause::RestShear: return Message::tr("Remove the uneven scale that the skeleton has at rest.");
    case ErrorCause::Compression: return Message::tr("Raise the tolerance, or do not compress.");
    case ErrorCause::Humanoid:
        return Message::tr(
            "VRM animations move only the hips, and turn no other joints than a humanoid's. Export a GLB to keep all.");
    case ErrorCause::Reshaping:
        return Message::tr("Keep the root motion as it is, or remove the skeleton's uneven scale first.");
    default: return Message::tr("Slow what moves fastest there, or raise the tolerance if this error will not show.");
    }
}

Message describeShares(const ByteShares& shares) {
    return Message::tr("Meshes take %1, shapes %2, keys %3, images %4 and the description %5.")
        .arg(describeSize(shares.meshes), describeSize(shares.shapes), describeSize(shares.keys),
             describeSize(shares.images), describeSize(shares.description));
}

Message describeLevel(std::size_t level, const LevelFigures& figures) {
    return Message::tr(
               "Level %1 has %2 triangles on %3 joints. In motion it is %4 mm off on average, and %5 mm at worst.")
        .arg(level, figures.triangles, figures.joints, asMillimetres(figures.mean), asMillimetres(figures.worst));
}

} // namespace sinew
