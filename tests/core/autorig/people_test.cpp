#include "core/autorig/analysis.h"
#include "tests/support/checks.h"
#include "tests/support/figures.h"

namespace sinew::test {
namespace {

/// In metres, on people about 1.75 tall.
void expectBipedFits(const Person& person, const Figure& figure, double slack = 0.07) {
    const autorig::Analysis analysis(weld(figure.positions, figure.triangles), autorig::BodyPlan::Biped, {});
    EXPECT_FALSE(analysis.problem());
    std::map<std::string, Vec3> found;
    for (const autorig::FittedJoint& joint :
         inWorld(analysis.sketch(analysis.partsAt(analysis.markerPositions()), {autorig::Fingers::WhereFound}),
                 analysis.flesh().toBody()))
        found[joint.name] = joint.world.translation();
    for (const auto& [name, place] : person.joints())
        EXPECT_TRUE(near(found.at(name), place, slack)) << name;
}

/// A closed cone from the waist down.
void addSkirt(Figure& figure, double waist, double hem, double hemRadius) {
    const auto first = static_cast<VertexIndex>(figure.positions.size());
    constexpr VertexIndex sides = 16;
    for (VertexIndex side = 0; side < sides; ++side) {
        const Vec3 outwards(std::cos(2 * pi * side / sides), 0, std::sin(2 * pi * side / sides));
        figure.positions.emplace_back((Vec3(0, waist, 0) + 0.14 * outwards).cast<float>());
        figure.positions.emplace_back((Vec3(0, hem, 0) + hemRadius * outwards).cast<float>());
        const VertexIndex own = first + 2 * side;
        const VertexIndex next = first + 2 * ((side + 1) % sides);
        figure.triangles.insert(figure.triangles.end(), {{own, next, own + 1}, {next, next + 1, own + 1}});
        if (side > 0 && side + 1 < sides)
            figure.triangles.insert(figure.triangles.end(), {{first, next, own}, {first + 1, own + 1, next + 1}});
    }
}

TEST(BipedProportions, ABellyIsNoSkirt) {
    const Person person{.legLength = 0.5};
    Figure figure = person.figure();
    figure.ball({0, 0.78, 0.03}, 0.29);
    expectBipedFits(person, figure, 0.09);
}

TEST(BipedProportions, ALoinclothLeavesTheHipsWhereTheyAre) {
    const Person person{.legLength = 0.6};
    Figure figure = person.figure();
    for (const double ahead : {1, -1})
        for (const double aside : {-0.06, -0.03, 0.0, 0.03, 0.06})
            figure.capsule({aside, 0.8, 0.11 * ahead}, {aside, 0.4, 0.13 * ahead}, 0.02);
    expectBipedFits(person, figure);
}

TEST(BipedProportions, LegsAreFoundUnderASkirtOfAnyLength) {
    for (const double hem : {0.7, 0.0}) {
        SCOPED_TRACE(hem);
        Figure figure = Person().figure();
        addSkirt(figure, 1.05, hem, 0.33 - 0.12 * hem);
        expectBipedFits(Person(), figure, 0.09);
    }
}

TEST(BipedProportions, AChibiWithLongEarsAndBootsThatTouchHasArmsAndLegs) {
    const Person person{.headRadius = 0.42, .legLength = 0.55};
    Figure figure = person.figure();
    for (const double sign : {1, -1}) {
        figure.capsule({sign * 0.2, 1.9, 0}, {sign * 0.4, 2.7, 0}, 0.05);
        figure.capsule({sign * 0.1, 0.12, 0}, {sign * 0.1, 0.3, 0}, 0.12);
        figure.capsule({sign * 0.1, 0.08, 0}, {sign * 0.1, 0.08, 0.2}, 0.08);
    }
    expectBipedFits(person, figure, 0.11);
}

} // namespace
} // namespace sinew::test
