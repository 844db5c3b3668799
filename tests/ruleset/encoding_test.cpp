// The bytes here are written out from the encodings' own tables.
#include "janken/text/encoding.hpp"

#include <gmock/gmock.h>

#include "janken/diag/failure.hpp"

namespace janken::test {
namespace {

using namespace std::string_literals;
using ::testing::HasSubstr;

std::string decode_bytewise(const std::string& bytes, const std::optional<std::string>& named) {
    Decoder decoder(named);
    std::string text;
    for (const char byte : bytes) {
        text += decoder.convert({&byte, 1}, false).text;
    }
    return text + decoder.convert("", true).text;
}

TEST(Decoder, TakesTheEncodingThatTheFirstBytesShowWhateverIsNamed) {
    for (const std::string& bytes : {
             "\xEF\xBB\xBFxy\xF0\x9F\xA6\x8E"s,
             "\xFF\xFEx\0y\0\x3E\xD8\x8E\xDD"s,
             "\xFE\xFF\0x\0y\xD8\x3E\xDD\x8E"s,
             "x\0y\0\x3E\xD8\x8E\xDD"s,
             "\0x\0y\xD8\x3E\xDD\x8E"s,
             "\xFF\xFE\0\0x\0\0\0y\0\0\0\x8E\xF9\x01\0"s,
             "\0\0\xFE\xFF\0\0\0x\0\0\0y\0\x01\xF9\x8E"s,
         }) {
        EXPECT_EQ(decode(bytes).text, "xy🦎");
        EXPECT_EQ(decode(bytes, "GBK").text, "xy🦎");
        EXPECT_EQ(decode_bytewise(bytes, std::nullopt), "xy🦎");
    }
}

TEST(Decoder, GivesWindowsMeaningToTheNamesThatWindowsUses) {
    for (const char* name : {"Shift_JIS", "shift-jis"}) {
        EXPECT_EQ(decode_bytewise("\x83\x4F\x81\x5B\x87\x40\\", name), "グー①\\");
    }
    for (const char* name : {"latin1", "Latin-1"}) {
        EXPECT_EQ(decode("\x80\xE9", name).text, "€é");
    }
    EXPECT_EQ(decode("\x81\x40", "GB2312").text, "丂");
    EXPECT_EQ(decode("é", "utf-8-sig").text, "é");
    for (const char* name : {"GBK//IGNORE", "no such", ""}) {
        EXPECT_THROW(Decoder{name}, Failure);
    }
}

TEST(Decoder, HoldsBackNothingThatIsDecided) {
    Decoder decoder;
    EXPECT_EQ(decoder.convert("r\n", false).text, "r\n");
    EXPECT_TRUE(decoder.passes_through());
    EXPECT_EQ(decoder.convert("\xFF", false).text, "\xFF");
    EXPECT_EQ(decode("r").text, "r");
}

TEST(Decoder, EndsTheTextAtAFault) {
    const Decoded decoded = decode("\xB2\xBC\r\n\r\r\n\xFF\xFF", "GBK");
    EXPECT_EQ(decoded.text, "布\n\n\n");
    EXPECT_THAT(decoded.fault.value_or(""), HasSubstr("0xFF"));
    EXPECT_THAT(decode("\x83", "sjis").fault.value_or(""), HasSubstr("ends inside"));
    EXPECT_THAT(decode("abc\0\xFF"s).fault.value_or(""), HasSubstr("zero byte"));
}

}  // namespace
}  // namespace janken::test
