#include "core/io/assimp/helper/local_files.h"
#include "core/io/assimp/helper/scene.h"
#include "core/io/assimp/reply.h"
#include "core/io/encoding.h"
#include "core/io/project/project.h"
#include "core/system/process.h"

#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>

#include "core/io/assimp/helper/materials.h"
#include <charconv>
#include <iostream>

namespace sinew::assimp {
namespace {

Bytes standardInput() {
    return Bytes(std::istreambuf_iterator(std::cin), {});
}

const aiScene& readScene(Assimp::Importer& importer, const std::filesystem::path& path) {
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_REMOVE_EMPTY_BONES, false);
    const aiScene* scene = importer.ReadFile(path.string(), aiProcess_GenUVCoords | aiProcess_TransformUVCoords);
    if (scene && scene->mRootNode)
        return *scene;
    const std::string cause = legible(std::string_view(importer.GetErrorString()).substr(0, 300));
    if (cause.find("bad_alloc") != std::string::npos)
        throw std::bad_alloc();
    if (cause.empty())
        throw Error(Message::tr("It holds no mesh and no skeleton."));
    throw Error(Message::tr("It is damaged, or is a form of the format that Assimp does not read: %1").arg(cause));
}

void import(const std::filesystem::path& path, Reply& reply) {
    Progress progress;
    Reading reading{reply.report, progress, path.parent_path()};
    decodeChoices(standardInput(), reading);
    ObjFaces faces;
    Assimp::Importer importer;
    importer.SetIOHandler(localFiles(path, reading, faces).release());
    const aiScene& scene = readScene(importer, path);
    if (isDecodedOnLoading(path))
        reading.encoding.clear();
    const Document document = convertScene(scene, faces, path, reply.stated, reading);
    importer.FreeScene();
    reply.project = project::write(document);
}

Reply answer(const std::filesystem::path& path, std::size_t memoryBytes) {
    Reply reply;
    try {
        confineThisProcess(memoryBytes);
        if (path == imageRequest)
            reply.project = inGltfType(standardInput());
        else
            import(path, reply);
    } catch (const Error& error) {
        reply.refusal = error.message();
    } catch (const std::bad_alloc&) {
        reply.refusal = Message::tr("Reading it needs more than the limit of %1 MiB of memory. It is probably damaged.")
                            .arg(memoryBytes >> 20);
    }
    return reply;
}

} // namespace
} // namespace sinew::assimp

int main(int argc, char** argv) try {
    std::size_t memoryBytes = 0;
    if (argc != 3 || std::from_chars(argv[2], argv[2] + std::strlen(argv[2]), memoryBytes).ec != std::errc()) {
        std::cerr << "Sinew runs this program to read models. Use sinew-cli instead.\n";
        return 2;
    }
    // Some of Assimp's readers print, which must not get into the reply.
    sinew::printOnly([&] { return encode(sinew::assimp::answer(argv[1], memoryBytes)); });
    return 0;
} catch (const std::exception&) {
    return 1;
}
