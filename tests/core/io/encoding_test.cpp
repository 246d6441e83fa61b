#include "core/io/encoding.h"
#include "core/ops/recipe.h"
#include "tests/core/io/samples.h"
#include "tests/support/checks.h"
#include "tests/support/models.h"
#include "tests/support/places.h"

namespace sinew::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// 左足ボーン in Shift-JIS. Its third letter ends in the byte of “{”, and its fourth in that of “[”.
constexpr std::string_view leftLegBone = "\x8d\xb6\x91\xab\x83\x7b\x81\x5b\x83\x93";

std::string takeWithJoint(std::string_view name, std::string_view comment = "") {
    return std::string(comment) + "HIERARCHY\nROOT " + std::string(name) + "\n{\nOFFSET 0 1 0\n}\n";
}

TEST(Encoding, AByteOrderMarkOverridesTheChoice) {
    EXPECT_EQ(decodeText(Bytes{0xfe, 0xff, 0x00, 0xe9, 0xd8, 0x3d, 0xde, 0x00}), "é😀");
    EXPECT_EQ(decodeText(Bytes{0xef, 0xbb, 0xbf, 0xc3, 0xa9}, "shift_jis"), "é");
    EXPECT_EQ(decodeText(Bytes{'a', 0, 0x55, 0x81}, "utf-16le"), "a腕");
    EXPECT_EQ(decodeText(Bytes{0xd7, 0xf3, '\\'}, "gbk"), "左\\");
    EXPECT_THAT(errorOf([] { decodeText(Bytes{'a'}, "klingon"); }), HasSubstr("no encoding named “klingon”"));
}

TEST(Encoding, InvalidBytesSurviveDecodingAtAnyLength) {
    std::string text;
    for (int copy = 0; copy < 1000; ++copy)
        text.append(leftLegBone).append("é\xc1\xa1\U0010FFFD");
    text += "\xe3\x81"; // cut short
    EXPECT_EQ(originalBytes(decodeText(bytesOf(text))), text);
    EXPECT_EQ(legible("caf\xe9 é"), "caf\\xE9 é");
    EXPECT_FALSE(hasInvalidBytes(decodeText(bytesOf(std::string_view("\uFFFD\U0010FFFD")))));
}

TEST(Encoding, ANameInAnotherEncodingIsRefusedUntilThatIsGiven) {
    const ScratchFolder folder;
    const std::string name(leftLegBone);
    Document arm = skinnedArm().document;
    arm.nodes.edit().front().name = std::string(name.size(), '@');
    const auto withName = [&](const char* file) {
        save(arm, folder / file);
        std::string content = contentOf(folder / file);
        for (std::size_t at = 0; (at = content.find(arm.nodes->front().name)) != std::string::npos;)
            content.replace(at, name.size(), name);
        return folder.write(file, content);
    };
    for (const std::filesystem::path& file :
         {folder.write("take.bvh", takeWithJoint(name)),
          folder.write("mesh.obj", "o " + name + "\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"), withName("arm.fbx"),
          withName("arm.glb"), withName("arm.gltf")}) {
        EXPECT_THAT(errorOf([&] { load(file); }),
                    AllOf(HasSubstr("\\x8D\\xB6"), HasSubstr("is not UTF-8 text"), HasSubstr("--encoding")))
            << file;
        EXPECT_NO_THROW(nodeNamed(load(file, {.encoding = "shift_jis"}), "左足ボーン")) << file;
    }
    const auto wrong = folder.write("wrong.bvh", takeWithJoint("caf\xe9"));
    EXPECT_THAT(errorOf([&] { load(wrong, {.encoding = "shift_jis"}); }), HasSubstr("is not shift_jis text"));
}

TEST(Encoding, BytesInCommentsNeverRefuseAFile) {
    const ScratchFolder folder;
    const std::string comment = std::string(leftLegBone) + " caf\xe9 \xff\n";
    EXPECT_EQ(load(folder.write("a.bvh", takeWithJoint("é", "# " + comment))).nodes->front().name, "é");
    EXPECT_EQ(load(folder.write("a.obj", "# " + comment + "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")).meshes->size(), 1U);
    EXPECT_EQ(parseRecipe("// " + comment + R"({"steps": [{"op": "add-joint"}]})").steps.size(), 1U);
}

TEST(Encoding, ARecipeMustBeUtf8) {
    EXPECT_THAT(errorOf([] { parseRecipe("{\"steps\": [{\"op\": \"add-joint\", \"name\": \"caf\xe9\"}]}"); }),
                HasSubstr("“caf\\xE9” is not UTF-8 text. Save the file as UTF-8."));
}

} // namespace
} // namespace sinew::test
