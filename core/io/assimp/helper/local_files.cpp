#include "core/io/assimp/helper/local_files.h"

#include "core/io/assimp/helper/collada_text.h"
#include "core/io/assimp/helper/obj_text.h"
#include "core/io/encoding.h"
#include "core/io/file_kinds.h"
#include "core/io/resources.h"
#include "core/io/text.h"

#include <assimp/MemoryIOWrapper.h>

#include <map>
#include <set>

namespace sinew::assimp {
namespace {

namespace fs = std::filesystem;

class LocalFiles : public Assimp::IOSystem {
public:
    /// The model is loaded here, where an Error is not swallowed by Assimp.
    LocalFiles(fs::path model, Reading& reading, ObjFaces& faces)
        : model_(std::move(model)), reading_(&reading), faces_(&faces) {
        contents_[model_] = repairedCollada(load(model_), reading.report);
    }

    bool Exists(const char* reference) const override {
        Message unheard;
        return find(reference, unheard).has_value();
    }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* reference, const char* /*mode*/) override {
        Message cause;
        const auto file = find(reference, cause);
        if (!file) {
            const std::string name = legible(withoutFolders(reference));
            if (lowerCase(name).ends_with(".mtl") && missing_.insert(name).second && missing_.size() == 1)
                reading_->report.warn(Message::tr("The material file “%1” was left out. %2").arg(name, cause));
            return nullptr;
        }
        if (!contents_.contains(*file))
            contents_[*file] = load(*file);
        return new Assimp::MemoryIOStream(contents_[*file].data(), contents_[*file].size());
    }

private:
    std::optional<fs::path> find(const char* reference, Message& cause) const {
        try {
            return reference == model_ ? model_ : findResource(reference, *reading_);
        } catch (const fs::filesystem_error&) {
            // Assimp tries variants of a name that can cut a letter in two, and Windows has no such paths.
            cause = Message::tr("There is no such file or folder.");
            return std::nullopt;
        } catch (const Error& error) {
            cause = error.message();
            return std::nullopt;
        }
    }

    Bytes load(const fs::path& file) const {
        Bytes content = readResource(file, *reading_);
        const std::string extension = lowerCase(file.extension().string());
        const bool obj = isDecodedOnLoading(file);
        // Assimp's XML reader takes no UTF-16.
        const bool wideXml =
            textOf(content).starts_with("\xff\xfe<") || textOf(content).starts_with(std::string_view("\xfe\xff\0<", 4));
        if (!obj && !wideXml)
            return content;
        std::string text = decodeText(content, reading_->encoding);
        if (obj)
            text = extension == ".obj" && file == model_ ? tidyObj(text, *faces_) : tidyLines(text);
        return {text.begin(), text.end()};
    }

    fs::path model_;
    Reading* reading_;
    ObjFaces* faces_;
    std::map<fs::path, Bytes> contents_;
    std::set<std::string> missing_;
};

} // namespace

bool isDecodedOnLoading(const fs::path& file) {
    return extensionOf(file) == "obj" || extensionOf(file) == "mtl";
}

std::unique_ptr<Assimp::IOSystem> localFiles(const fs::path& model, Reading& reading, ObjFaces& faces) {
    return std::make_unique<LocalFiles>(model, reading, faces);
}

} // namespace sinew::assimp
