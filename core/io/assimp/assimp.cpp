#include "core/io/assimp/assimp.h"

#include "core/io/assimp/reply.h"
#include "core/io/project/project.h"
#include "core/system/installation.h"
#include "core/system/process.h"

namespace sinew::assimp {
namespace {

Reply ask(const std::string& subject, ByteView input, const Helper& helper, const Progress& progress) {
    const auto deadline = std::chrono::steady_clock::now() + helper.time;
    const auto keepTime = [&] {
        progress.reach(0.1);
        if (std::chrono::steady_clock::now() > deadline)
            throw Error(Message::tr("Reading it was stopped after %1 s. It is probably damaged.")
                            .arg(std::chrono::duration<double>(helper.time).count()));
    };
    std::optional<Bytes> received;
    try {
        received = outputOf(helper.program, {subject, std::to_string(helper.memoryBytes)}, input, keepTime);
    } catch (const std::system_error& error) {
        throw Error(Message::tr("The importer “%1” cannot be started: %2. Install or build Sinew again.")
                        .arg(helper.program, error.code().message()));
    }
    if (!received)
        throw Error(
            Message::tr("The importer crashed on it, so it is probably damaged. Export it again, as glTF if you can."));
    Reply reply = decodeReply(std::move(*received));
    if (reply.refusal)
        throw Error(*reply.refusal);
    return reply;
}

} // namespace

std::span<const std::string_view> extensions() {
    static constexpr auto all = std::to_array<std::string_view>(
        {"dae", "obj", "ply",     "stl",   "3d",   "3ds", "3mf", "ac",   "ac3d",    "acc",       "amf",
         "ase", "ask", "b3d",     "blend", "cob",  "csm", "dxf", "enff", "hmp",     "ifc",       "ifczip",
         "iqm", "irr", "irrmesh", "lwo",   "lws",  "lxo", "md2", "md3",  "md5anim", "md5camera", "md5mesh",
         "mdc", "mdl", "mesh",    "mot",   "ms3d", "ndo", "nff", "off",  "ogex",    "pk3",       "pmx",
         "prj", "q3o", "q3s",     "raw",   "scn",  "sib", "smd", "stp",  "ter",     "uc",        "vta",
         "x",   "x3d", "x3db",    "xgl",   "xml",  "zae", "zgl"});
    return all;
}

Helper usualHelper(std::size_t fileBytes) {
    constexpr std::size_t mebibyte = 1 << 20;
    return {privateProgram("sinew-import"), 2048 * mebibyte + 64 * fileBytes,
            std::chrono::seconds(30 + 5 * fileBytes / mebibyte)};
}

Model read(const std::filesystem::path& path, const Helper& helper, Reading& reading) {
    Reply reply = ask(std::filesystem::absolute(path).string(), encodeChoices(reading), helper, reading.progress);
    Report& report = reading.report;
    std::ranges::move(reply.report.filesWithheld, std::back_inserter(report.filesWithheld));
    std::ranges::move(reply.report.filesRead, std::back_inserter(report.filesRead));
    std::ranges::move(reply.report.warnings, std::back_inserter(report.warnings));
    return {project::read(reply.project, reading), reply.stated};
}

Bytes asPng(ByteView image, const Helper& helper, const Progress& progress) {
    return ask(std::string(imageRequest), image, helper, progress).project;
}

} // namespace sinew::assimp
