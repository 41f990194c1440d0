// Characters, whatever the process's locale is.
#ifndef HANOI_BASE_UTF8_H
#define HANOI_BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define UTF8_INVALID UINT32_MAX
#define UTF8_BOM "\xEF\xBB\xBF"

// Reads one character of a non-empty text and returns its size; a bad byte is UTF8_INVALID.
size_t utf8_decode(const char *bytes, size_t size, uint32_t *code);
size_t utf8_encode(uint32_t code, char bytes[4]);

// False for controls, overrides of the text's direction, and what XML cannot hold.
bool utf8_is_printable(uint32_t code);
bool utf8_is_wide(uint32_t code);
size_t utf8_columns(const char *text);

static inline bool within(uint32_t code, uint32_t first, uint32_t last) {
  return code >= first && code <= last;
}

static inline bool is_digit(int c) {
  return c >= '0' && c <= '9';
}

static inline bool is_letter(int c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static inline bool is_space(int c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline int to_lower(int c) {
  return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c;
}

// Skips a byte-order mark and white space.
const char *skip_blanks(const char *text);

#endif
