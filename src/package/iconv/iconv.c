// An iconv that needs no files, for the npm package and the static program. It is musl's, which
// comes with emscripten, and CP932, which musl lacks. That is Shift_JIS as Windows writes it.
#include <iconv.h>

#define iconv_open musl_iconv_open
#define iconv musl_iconv
#define iconv_close musl_iconv_close
#include <locale/iconv.c>
#include <locale/iconv_close.c>
#undef iconv_open
#undef iconv
#undef iconv_close

#include <strings.h>

/// By lead byte from 0x81 and trail byte from 0x40, from cp932.py. Zero is no character.
static const uint16_t cp932[0xFD - 0x81][0xFD - 0x40] = {
#include "cp932.inc"
};

#define FROM_CP932 ((iconv_t)cp932)

iconv_t iconv_open(const char* to, const char* from) {
    const int is_cp932 = strcasecmp(from, "CP932") == 0 || strcasecmp(from, "MS932") == 0 ||
                         strcasecmp(from, "windows-31j") == 0;
    // musl misreads some of the four-byte characters that GB18030 adds. As GBK, they are errors.
    from = find_charmap(from) == find_charmap("GB18030") ? "GBK" : from;
    return is_cp932 && strcmp(to, "UTF-8") == 0 ? FROM_CP932 : musl_iconv_open(to, from);
}

int iconv_close(iconv_t converter) {
    return converter == FROM_CP932 ? 0 : musl_iconv_close(converter);
}

/// Gives 0, or the reason that there is no character.
static int read_cp932(const unsigned char* bytes, size_t size, wchar_t* character, size_t* length) {
    const unsigned lead = bytes[0];
    if (lead < 0x80 || (lead >= 0xA1 && lead <= 0xDF)) {
        *character = (wchar_t)(lead < 0x80 ? lead : lead - 0xA1 + 0xFF61);  // Half-width katakana.
        *length = 1;
        return 0;
    }
    if (lead == 0x80 || lead == 0xA0 || lead > 0xFC) {
        return EILSEQ;
    }
    if (size < 2) {
        return EINVAL;
    }
    *character = bytes[1] >= 0x40 && bytes[1] <= 0xFC ? cp932[lead - 0x81][bytes[1] - 0x40] : 0;
    *length = 2;
    return *character == 0 ? EILSEQ : 0;
}

size_t iconv(iconv_t converter, char** in, size_t* in_left, char** out, size_t* out_left) {
    if (converter != FROM_CP932) {
        return musl_iconv(converter, in, in_left, out, out_left);
    }
    while (in != NULL && *in_left > 0) {
        wchar_t character = 0;
        size_t length = 0;
        const int error =
            *out_left < 3 ? E2BIG : read_cp932((unsigned char*)*in, *in_left, &character, &length);
        if (error != 0) {
            errno = error;
            return (size_t)-1;
        }
        const size_t written = (size_t)write_utf8(*out, character);
        *in += length;
        *in_left -= length;
        *out += written;
        *out_left -= written;
    }
    return 0;
}
