#include <gmock/gmock.h>

#include "core/wording.hpp"
#include "formats/json.hpp"
#include "formats/record.hpp"
#include "formats/text_encoding.hpp"

namespace ashta {
namespace {

TEST(Text, ControlCharactersAndBrokenBytesAreShownNotSent) {
  EXPECT_EQ(printable("a\x1b[2J\xff\xc2\x9b అ"), "a\\x1b[2J\\xff\\xc2\\x9b అ");
}

TEST(Text, Utf16KeepsEveryCharacter) {
  EXPECT_EQ(as_utf8(std::string("\xff\xfe\xe9\x00\x05\x0c\x3d\xd8\x1a\xdc", 10)), "éఅ🐚");
}

TEST(Text, ANameIsAnyShortLineOfText) {
  EXPECT_TRUE(check_name("<b>అమ్మ</b>"));
  EXPECT_TRUE(check_name("അവന്\u200d"));
  for (const std::string& bad :
       {std::string(" "), std::string("a\nb"), std::string("\xc0\xaf"), std::string(61, 'a')}) {
    EXPECT_FALSE(check_name(bad)) << printable(bad);
  }
}

TEST(Json, SaysWhyItCannotBeRead) {
  using testing::HasSubstr;
  EXPECT_THAT(parse_json("{\n\"a\": ]").error().message, HasSubstr("line 2"));
  EXPECT_THAT(parse_json(std::string(200'000, '[')).error().message, HasSubstr("32 deep"));
  EXPECT_THAT(parse_json(R"({"a":1,"a":2})").error().message, HasSubstr("twice"));
  EXPECT_THAT(parse_json("1e999").error().message, HasSubstr("overflow"));
}

}  // namespace
}  // namespace ashta
