// Stands in for the header of this name in musl, whose iconv switches to a UTF-8 locale for
// mbrtowc and wctomb. Here those two always work in UTF-8.
#pragma once

#include <locale.h>
#include <utf8proc.h>

static locale_t unused_locale;
#define CURRENT_LOCALE unused_locale
#define UTF8_LOCALE ((locale_t)0)

/// -2 if the bytes end inside a character, and -1 if they are no character.
static size_t read_utf8(wchar_t* character, const char* bytes, size_t size, mbstate_t* state) {
    (void)state;
    const utf8proc_uint8_t* units = (const utf8proc_uint8_t*)bytes;
    if ((size_t)utf8proc_utf8class[units[0]] > size) {
        return (size_t)-2;
    }
    utf8proc_int32_t found = 0;
    const utf8proc_ssize_t length = utf8proc_iterate(units, (utf8proc_ssize_t)size, &found);
    *character = (wchar_t)found;
    return length < 0 ? (size_t)-1 : (size_t)length;
}

static int write_utf8(char* bytes, wchar_t character) {
    return (int)utf8proc_encode_char((utf8proc_int32_t)character, (utf8proc_uint8_t*)bytes);
}

#define mbrtowc read_utf8
#define wctomb write_utf8
