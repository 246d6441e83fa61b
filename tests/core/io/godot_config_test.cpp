#include "core/io/godot_config.h"
#include "tests/support/checks.h"

#include <gmock/gmock.h>

namespace sinew::test {
namespace {

TEST(GodotConfig, AddsWhatIsMissingOnTheWay) {
    GodotConfig config;
    config.set({"remap", "importer"}, R"("scene")");
    config.set({"params", "all", "nodes", R"(a "b"\)"}, "1");
    config.set({"params", "all", "nodes", "c"}, "2");
    config.set({"remap", "type"}, "3");
    EXPECT_EQ(config.text(), R"([remap]

importer="scene"
type=3

[params]

all={
"nodes": {
"c": 2,
"a \"b\"\\": 1
}
}
)");
    EXPECT_EQ(config.find({"params", "all", "nodes", R"(a "b"\)"}), "1");
    EXPECT_EQ(config.find({"remap", "all"}), std::nullopt);
}

TEST(GodotConfig, ChangesNothingButTheEntryHoweverTheTextIsLaidOut) {
    for (const std::string end : {"\n", "\r\n", "\r"}) {
        const auto textWith = [&](const std::string& rate, const std::string& flag) {
            const std::vector<std::string> lines{"\xef\xbb\xbf; [params]",
                                                 "[deps]",
                                                 "fps=1",
                                                 "[params] ",
                                                 R"(note="})",
                                                 R"(fps=\"2")",
                                                 "fps = " + rate + " ; mine",
                                                 R"(all={ ; ")",
                                                 R"("map": Object(BoneMap,"on":&"a}"))",
                                                 R"(,&"on" : )" + flag};
            std::string text;
            for (const std::string& line : lines)
                text.append(line).append(end);
            return text + "}";
        };
        GodotConfig config(textWith("30", "true"));
        config.set({"params", "fps"}, "120");
        config.set({"params", "all", "on"}, "false");
        EXPECT_EQ(config.text(), textWith("120", "false"));
    }
}

TEST(GodotConfig, NamesTheLineThatItCannotRead) {
    for (const char* rest : {"all={\"a\": 1", "all=\"open", "all=\"open\\", "all=)", "all", "all=3", "all={\"a\"}"}) {
        GodotConfig config(std::string("[params]\n") + rest);
        EXPECT_EQ(errorOf([&] { config.set({"params", "all", "a"}, "2"); }), "Line 2 cannot be read.") << rest;
    }
}

} // namespace
} // namespace sinew::test
