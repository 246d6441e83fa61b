#include "core/io/reading.h"
#include <atomic>

namespace sinew {
namespace {

/// Safe from many threads.
bool take(std::size_t& taken, std::size_t limit, std::size_t count, std::size_t each = 1) {
    const std::atomic_ref shared(taken);
    std::size_t before = shared.load();
    while (each == 0 || count <= (limit - before) / each)
        if (shared.compare_exchange_weak(before, before + count * each))
            return true;
    return false;
}

} // namespace

void Allowance::takeVertices(std::size_t count) {
    if (!take(vertices_, limits_.vertices, count))
        throw Error(Message::tr("It has more than the limit of %1 vertices.").arg(limits_.vertices));
}

void Allowance::takeNodes(std::size_t count) {
    if (!take(nodes_, limits_.nodes, count))
        throw Error(Message::tr("It has more than the limit of %1 nodes.").arg(limits_.nodes));
}

void Allowance::takeKeys(std::size_t count) {
    if (!take(keys_, limits_.keys, count))
        throw Error(Message::tr("It has more than the limit of %1 keys.").arg(limits_.keys));
}

void Allowance::takeBytes(std::size_t count, std::size_t each) {
    if (!take(bytes_, limits_.bytes, count, each))
        throw Error(Message::tr("It unpacks to more than the limit of %1 MiB.").arg(limits_.bytes >> 20));
}

void Allowance::requireDepth(std::size_t depth) const {
    if (depth > limits_.depth)
        throw Error(Message::tr("Its nodes are nested deeper than the limit of %1 levels.").arg(limits_.depth));
}

} // namespace sinew
