#pragma once

#include "core/base/message.h"
#include "core/evaluate/evaluator.h"
#include "core/ik/driver.h"

namespace sinew {

/// Makes the mirror images of drivers, whichever way the twins' axes point.
class DriverMirror {
public:
    explicit DriverMirror(const Document& document);

    PoseInput operator()(PoseInput pose) const;
    /// None where nothing that it names has a side, or where something that has one lacks its twin.
    std::optional<Driver> operator()(Driver driver) const;

private:
    NodeId twinOf(NodeId node) const { return twins_.contains(node) ? twins_.at(node) : node; }
    /// From the node's axes at rest to its twin's.
    Mat3 across(NodeId node) const;

    Document document_;
    Frame rest_;
    std::map<NodeId, NodeId> twins_;
};

/// The place of the driver that reads and writes what this one does, and in the same sense. Its curve may differ.
std::optional<std::size_t> findAlike(std::span<const Driver> drivers, const Driver& driver);
/// Adds the mirror image of a driver, or gives its curve to the one that is there. Returns whether it has one.
bool putMirrorImage(Document& document, const DriverMirror& mirror, const Driver& driver);
/// Does so for the drivers that move these nodes.
void mirrorDriversOf(Document& document, std::span<const NodeId> nodes);

/// Restates the directions of the drivers that name a node, whose own space has changed by `change`.
void restateDrivers(Document& document, NodeId node, const Affine& change);

/// Drops the keys that a clip from elsewhere has for what drivers will add anyway, since it moves what they read.
void leaveToDrivers(const Document& document, Clip& clip);

/// How many of people's units, which for angles are degrees, make one of the driver's own.
struct DriverUnits {
    double input = 1;
    double output = 1;
};
DriverUnits unitsOf(const Driver& driver);

/// For people: "Swing of elbow.L", and "bulge" or "Turn of helper.L".
Message describe(const Document& document, const DriverInput& input);
Message describe(const Document& document, const DriverOutput& output);

} // namespace sinew
