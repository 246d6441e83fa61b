#include "core/base/error.h"
#include "core/io/json.h"

#include <gmock/gmock.h>

namespace sinew::test {
namespace {

TEST(JsonInPieces, AcceptsAndRefusesWhatTheLibraryDoesInOne) {
    const std::string sound = R"({"a":[1,"],\"[\\",{"b":[2,3]},[4,[]]],"c":[ ],"d":{"e":[5]},"f":[7, 8]})";
    EXPECT_EQ(parseJson(sound), Json::parse(sound));
    EXPECT_EQ(parseJson(R"({"a":[1],"a":[2,3]})"), Json::parse(R"({"a":[2,3]})"));
    for (std::size_t place = 0; place < sound.size(); ++place) {
        for (const std::string_view put : {"", ",", "[", "]", "{", "}", "\"", "\\", " ", "0"}) {
            const std::string text = std::string(sound).replace(place, 1, put);
            if (Json::accept(text))
                EXPECT_EQ(parseJson(text), Json::parse(text)) << text;
            else
                EXPECT_THROW(parseJson(text), Error) << text;
        }
    }
}

TEST(JsonInPieces, AnErrorInAListIsPlacedInTheWholeText) {
    EXPECT_THAT([] { parseJson("{\"a\":[1,\n2,\nx]}"); }, testing::ThrowsMessage<Error>(testing::HasSubstr("line 3")));
}

} // namespace
} // namespace sinew::test
