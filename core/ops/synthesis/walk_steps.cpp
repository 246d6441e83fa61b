#include "core/ops/synthesis/walk_steps.h"

#include "core/edit/naming.h"
#include "core/ops/arguments.h"

namespace sinew::ops {

using namespace synthesis;

MotionGraph usableGraph(const PoseDatabase& database, const Similarity& similarity, const MotionLibrary& library,
                        const Progress& progress) {
    const std::vector<Transition> candidates = similarity.findTransitions(progress);
    const TransitionSet forbidden = forbiddenIn(database, library);
    MotionGraph graph = buildGraph(database, candidates, library.threshold, forbidden);
    if (!graph.transitions.empty())
        return graph;

    for (int hundredths = static_cast<int>(100 * library.threshold) + 1; hundredths <= 100 * loosestThreshold;
         ++hundredths)
        if (!buildGraph(database, candidates, hundredths / 100.0, forbidden).transitions.empty())
            throw Error(Message::tr("The library has no usable transition at a threshold of %1 leg lengths. The best "
                                    "loop needs %2: raise the threshold, or add takes that repeat a stride.")
                            .arg(library.threshold, hundredths / 100.0));
    if (!buildGraph(database, candidates, loosestThreshold).transitions.empty())
        throw Error(Message::tr("The library has no usable transition, because all that close a loop are forbidden. "
                                "Allow some again, or add takes."));
    throw Error(Message::tr("The library has no usable transition: no take comes back to within %1 leg lengths of an "
                            "earlier pose with the same feet planted. Add takes that hold a whole stride or more.")
                    .arg(loosestThreshold));
}

std::string addPerformance(Document& document, const std::string& name, const Performance& performance,
                           const Walker& walker) {
    requireName(name);
    Clip clip = toClip(performance.motion);
    clip.id = document.newId<ClipId>();
    clip.name = freeName(name, clipNames(document));
    clip.contacts = contactTimes(performance.contacts, performance.motion, walker);
    return document.clips.emplace_back(std::move(clip))->name;
}

void tellShortfall(const Message& shortfall, bool strict, Report& report) {
    if (strict)
        throw Error(shortfall);
    report.warn(shortfall);
}

Field strictField(bool& strict) {
    return {"strict", Message::tr("Fail rather than keep a best attempt"), &strict};
}

} // namespace sinew::ops
