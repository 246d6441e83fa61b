#include "core/io/json.h"
#include "core/io/resources.h"
#include "core/system/disk.h"
#include "tests/core/io/samples.h"
#include "tests/support/checks.h"
#include "tests/support/places.h"

namespace sinew::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Resources : public testing::Test {
protected:
    Resources() { fs::create_directories(top / "art/model"); }

    std::string picture(const char* name) const {
        return fs::canonical(folder.write(name, textOf(tinyPng()))).string();
    }
    std::string under(const char* name) const { return (top / name).string(); }

    /// The file that the reference leads to, or else the cause.
    std::string found(const std::string& reference, std::vector<std::string> allowed = {}) {
        const Reading reading{report, {}, top / "art/model", {}, {}, std::move(allowed)};
        std::string file;
        const std::string cause = errorOf([&] { file = resolvedPath(findResource(reference, reading)).string(); });
        return file + cause;
    }

    fs::path objWithTexture(const std::string& reference) const {
        folder.write("art/model/a.mtl", "newmtl skin\nmap_Kd " + reference + "\n");
        return folder.write("art/model/a.obj",
                            "mtllib a.mtl\nusemtl skin\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    }

    /// A glTF file whose one image is `image`.
    fs::path gltfWithImage(const Json& image) const {
        picture("art/model/own.png");
        save(load(objWithTexture("own.png")), top / "art/model/a.gltf");
        Json json = parseJson(contentOf(top / "art/model/a.gltf"));
        json["images"][0] = image;
        return folder.write("art/model/a.gltf", jsonText(json));
    }

    static std::size_t texturesIn(const Document& document) {
        return document.meshes->begin()->second.mesh->parts.front().material.value_or(Material())->textures.size();
    }

    ScratchFolder folder;
    fs::path top = fs::canonical(folder.path());
    Report report;
};

TEST_F(Resources, ComeFromTheModelsFolderAndItsTextureFolders) {
    for (const auto& [file, reference] : {std::pair("art/model/maps/a.png", "MAPS\\A.PNG"),
                                          {"art/Textures/b.png", "../textures/b.png"},
                                          {"art/sourceimages/c.png", R"(D:\maya\sourceimages\c.png)"},
                                          {"art/model/textures/d.png", "d.png"}}) {
        const std::string wanted = picture(file);
        EXPECT_EQ(found(reference), wanted);
    }
    EXPECT_TRUE(report.filesWithheld.empty());
}

TEST_F(Resources, AnywhereElseTheyNeedTheUsersWord) {
    const std::string scan = picture("home/Pictures/scan.png");
    std::vector<std::string> references{"../../home/Pictures/scan.png", scan, "file://" + scan};
    if (!onWindows) { // where making a link needs a privilege
        fs::create_symlink(scan, top / "art/model/link.png");
        fs::create_directory_symlink(top / "home/Pictures", top / "art/textures");
        references.insert(references.end(), {"link.png", "../textures/scan.png", "scan.png"});
    }
    for (const std::string& reference : references) {
        EXPECT_THAT(found(reference), AllOf(HasSubstr("outside the model's folder"), HasSubstr("--allow-path")));
        EXPECT_THAT(found(reference, {under("home/Pict"), ""}), HasSubstr("outside"));
        EXPECT_EQ(found(reference, {under("home/")}), scan);
        EXPECT_EQ(found(reference, {scan}), scan);
    }
    EXPECT_THAT(report.filesWithheld, ElementsAre(scan));
}

TEST_F(Resources, APathFromAnotherMachineTakesTheLongestTail) {
    const std::string body = picture("art/model/body/diffuse.png");
    const std::string head = picture("art/model/head/diffuse.png");
    const std::string plain = picture("art/model/diffuse.png");
    EXPECT_EQ(found(R"(C:\art\body\diffuse.png)"), body);
    EXPECT_EQ(found(R"(\\server\art\head\diffuse.png)"), head);
    EXPECT_EQ(found("/lost/legs/diffuse.png"), plain);
}

TEST_F(Resources, ANamesakeThatStandsInForAFileOutsideIsMentioned) {
    const std::string outside = picture("home/skin.png");
    const std::string inside = picture("art/model/skin.png");
    EXPECT_EQ(found(outside), inside);
    EXPECT_THAT(warningsOf(report), HasSubstr("in its place"));
    EXPECT_EQ(found(outside, {outside}), outside);
}

TEST_F(Resources, NoReaderEmbedsAPictureFromOutsideUnasked) {
    const std::string scan = picture("home/scan.png");
    const fs::path gltf = gltfWithImage({{"uri", "../../home/scan.png"}});
    for (const fs::path& model : {gltf, objWithTexture(scan)}) {
        report = {};
        EXPECT_EQ(texturesIn(load(model, {}, &report)), 0U) << model;
        EXPECT_THAT(warningsOf(report), HasSubstr("--allow-path"));
        EXPECT_THAT(report.filesWithheld, ElementsAre(scan));
        EXPECT_EQ(texturesIn(load(model, {.allowedPaths = {under("home")}})), 1U) << model;
    }
}

TEST_F(Resources, NoFolderNameReachesAnExport) {
    picture("art/model/skin.png");
    const char* const path = R"(C:\Users\alice\Game\skin.png)";
    for (const Json& image : {Json{{"uri", path}}, Json{{"uri", "skin.png"}, {"name", path}}}) {
        const Document document = load(gltfWithImage(image));
        for (const char* name : {"out.glb", "out.fbx"}) {
            save(document, top / name);
            EXPECT_THAT(contentOf(top / name), AllOf(HasSubstr("skin"), Not(HasSubstr("alice")))) << name;
        }
    }
}

} // namespace
} // namespace sinew::test
