#include "tests/core/io/samples.h"
#include "tests/support/checks.h"
#include "tests/support/models.h"
#include "tests/support/places.h"

namespace sinew::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Units : public testing::Test {
protected:
    /// The height of a file's one joint or of its mesh's last vertex.
    double heightOf(const char* name, const std::string& content, const ImportOptions& options = {}) {
        report = {};
        const Document document = load(folder.write(name, content), options, &report);
        return document.meshes->empty() ? document.nodes->back().rest.translation.y()
                                        : document.meshes->begin()->second.mesh->positions.back().y();
    }

    static std::string objOfHeight(const std::string& height) {
        return "v 0 0 0\nv 1 0 0\nv 0 " + height + " 0\nf 1 2 3\n";
    }
    static std::string bvhOfHeight(const std::string& height) {
        return "HIERARCHY\nROOT a\n{\nOFFSET 0 0 0\nEnd Site\n{\nOFFSET 0 " + height + " 0\n}\n}\n";
    }

    ScratchFolder folder;
    Report report;
};

TEST_F(Units, AreMetresUnlessThatIsAbsurd) {
    EXPECT_NEAR(heightOf("a.obj", objOfHeight("164")), 1.64, 1e-6);
    EXPECT_THAT(warningsOf(report), AllOf(HasSubstr("“a.obj” states no unit"), HasSubstr("1.64 m tall")));
    EXPECT_NEAR(heightOf("a.obj", objOfHeight("1640")), 1.64, 1e-6);
    EXPECT_NEAR(heightOf("giant.obj", objOfHeight("20")), 20, 1e-6);
    EXPECT_THAT(warningsOf(report), HasSubstr("20 m tall"));
    EXPECT_NEAR(heightOf("a.bvh", bvhOfHeight("164")), 1.64, 1e-9);
    EXPECT_NEAR(heightOf("a.bvh", bvhOfHeight("1.64")), 1.64, 1e-9);
    EXPECT_NEAR(heightOf("own_unit.bvh", bvhOfHeight("25")), 1.8, 1e-9);
}

TEST_F(Units, OneThatIsGivenIsTakenWithoutAWord) {
    EXPECT_NEAR(heightOf("a.bvh", bvhOfHeight("164"), {.unit = 1}), 164, 1e-9);
    EXPECT_THAT(warningsOf(report), Not(HasSubstr("unit")));
    EXPECT_THAT(errorOf([&] { heightOf("a.bvh", bvhOfHeight("1"), {.unit = -1}); }), HasSubstr("more than 0"));
}

TEST_F(Units, OneThatIsGivenInVainIsMentioned) {
    for (const char* name : {"arm.glb", "arm.fbx", "arm.sinew"}) {
        save(bareArm().document, folder / name);
        report = {};
        EXPECT_NEAR(nodeNamed(load(folder / name, {.unit = 0.3}, &report), "elbow").rest.translation.y(), 1, 1e-6);
        EXPECT_THAT(warningsOf(report), HasSubstr("states its own unit")) << name;
    }
}

} // namespace
} // namespace sinew::test
