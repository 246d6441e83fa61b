#pragma once

#include "tests/support/figures.h"

#include <functional>

namespace sinew::test {

/// A person of one smooth piece, 1.8 tall and facing +Z, with the arms hanging at 55° and a slit for a mouth at a
/// height of 1.61. Further pieces and joints are added before it is bound.
class FleshedPerson {
public:
    using Region = std::function<bool(const Vec3&)>;

    FleshedPerson();

    void addJoint(const std::string& name, const std::string& parent, const Vec3& place);
    /// Along the left arm: the shoulder at 0, the elbow at 1 and the wrist at 2.
    static Vec3 onArm(double along);
    /// Unbound. The mesh is "figure".
    Document document() const;

    Figure figure;
    Figure::Run skin;

private:
    struct Joint {
        std::string name;
        std::string parent;
        Vec3 place;
    };
    std::vector<Joint> joints_;
};

/// The weights of a joint on those vertices of a run that lie in a region. Throws where none does.
std::vector<float> weightsIn(const Document& document, const char* mesh, const char* joint, Figure::Run run,
                             const FleshedPerson::Region& region = {});

} // namespace sinew::test
