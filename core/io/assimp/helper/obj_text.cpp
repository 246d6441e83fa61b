#include "core/io/assimp/helper/obj_text.h"

namespace sinew::assimp {

std::string tidyObj(std::string_view text) {
    std::string tidy;
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
        if (!line.empty())
            tidy.append(line).push_back('\n');
    }
    return tidy;
}

} // namespace sinew::assimp
