#include "tests/support/running.h"

#include "core/document/validity.h"

namespace sinew::test {

Document after(Document document, const std::vector<Operation>& operations, Report* report) {
    Report unread;
    Progress progress;
    for (const Operation& operation : operations) {
        document = operation.run(document, report ? *report : unread, progress);
        requireValid(document);
    }
    return document;
}

std::vector<Vec3f> verticesAt(const Document& document, NodeId node, const Moment& moment) {
    Vertices vertices;
    deform(node, document.meshes->at(node), Evaluator().evaluate(document, moment), vertices);
    return vertices.positions;
}

double largestGap(std::span<const Vec3f> first, std::span<const Vec3f> second) {
    if (first.size() != second.size())
        throw std::invalid_argument("the meshes differ in size");
    double gap = 0;
    for (std::size_t vertex = 0; vertex < first.size(); ++vertex)
        if (const double distance = (first[vertex] - second[vertex]).norm(); distance > gap || std::isnan(distance))
            gap = distance;
    return gap;
}

Vec3 positionOf(const Document& document, const NodeRef& node, const Moment& moment) {
    return Evaluator().evaluate(document, moment).world(resolve(document, node)).translation();
}

} // namespace sinew::test
