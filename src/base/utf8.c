#include "base/utf8.h"

#include <string.h>

size_t utf8_decode(const char *bytes, size_t size, uint32_t *code) {
  static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
  const uint8_t *at = (const uint8_t *)bytes;
  *code = at[0];
  if (at[0] < 0x80)
    return 1;
  *code = UTF8_INVALID;
  size_t length = at[0] >= 0xF0 ? 4 : at[0] >= 0xE0 ? 3 : 2;
  if (at[0] < 0xC2 || at[0] > 0xF4 || length > size)
    return 1;
  uint32_t value = at[0] & (0x7FU >> length);
  for (size_t i = 1; i < length; i++) {
    if ((at[i] & 0xC0) != 0x80)
      return 1;
    value = value << 6 | (at[i] & 0x3FU);
  }
  if (value < smallest[length] || value > 0x10FFFF)
    return 1;
  *code = value;
  return length;
}

size_t utf8_encode(uint32_t code, char bytes[4]) {
  if (code < 0x80) {
    bytes[0] = (char)code;
    return 1;
  }
  size_t length = code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
  for (size_t i = length - 1; i > 0; i--, code >>= 6)
    bytes[i] = (char)(0x80 | (code & 0x3F));
  bytes[0] = (char)(0xF00U >> length | code);
  return length;
}

bool utf8_is_printable(uint32_t code) {
  return code >= 0x20 && code != UTF8_INVALID && !within(code, 0x7F, 0x9F) &&
         !within(code, 0x2028, 0x202E) && !within(code, 0x2066, 0x2069) &&
         !within(code, 0xD800, 0xDFFF) && !within(code, 0xFFFE, 0xFFFF);
}

bool utf8_is_wide(uint32_t code) {
  return within(code, 0x1100, 0x115F) || within(code, 0x2E80, 0xA4CF) ||
         within(code, 0xAC00, 0xD7A3) || within(code, 0xF900, 0xFAFF) ||
         within(code, 0xFF01, 0xFF60) || within(code, 0x1F300, 0x1FAFF) ||
         within(code, 0x20000, 0x3FFFD);
}

size_t utf8_columns(const char *text) {
  size_t columns = 0;
  for (size_t at = 0, size = strlen(text); at < size;) {
    uint32_t code;
    at += utf8_decode(text + at, size - at, &code);
    if (!within(code, 0x300, 0x36F) && !within(code, 0xFE00, 0xFE0F))
      columns += utf8_is_wide(code) ? 2 : 1;
  }
  return columns;
}

const char *skip_blanks(const char *text) {
  if (strncmp(text, UTF8_BOM, 3) == 0)
    text += 3;
  while (is_space(*text))
    text++;
  return text;
}
