// The lexer's view of characters: one form for each, and none for what cannot be seen.
#ifndef HANOI_READ_ITEMS_CHARACTERS_H
#define HANOI_READ_ITEMS_CHARACTERS_H

#include "text/span.h"

enum { ARROW = 0x2192, BACK_ARROW = 0x2190, ELLIPSIS = 0x2026, STRUCK = 0x274C };

// A place in a text. It is a plain value: copy it to look ahead.
struct scanner {
  const char *at, *end;
};

// The next character, when it is not printable ASCII.
uint32_t take_unusual(struct scanner *scanner);

// The next character, with '\n' for any line end, or 0 at the end.
static inline uint32_t take(struct scanner *scanner) {
  if (scanner->at < scanner->end && (int8_t)*scanner->at >= ' ')
    return (uint8_t)*scanner->at++;
  return take_unusual(scanner);
}

static inline uint32_t peek(struct scanner scanner) {
  return take(&scanner);
}

// Takes `text`, in either case, if it comes next.
bool take_text(struct scanner *scanner, const char *text);

// Takes as many of the character as come next, and says whether there was one.
bool take_run(struct scanner *scanner, uint32_t character);

// A number too large for its type becomes UINT32_MAX.
uint32_t take_digits(struct scanner *scanner);

// Passes colour codes and invisible characters.
void skip_invisible(struct scanner *scanner);

static inline bool is_word_character(uint32_t code) {
  if (code < 0x80)
    return is_letter((int)code);
  return code >= 0xC0 && code != 0xD7 && !within(code, 0x2000, 0x303F) && code != 0xFFFD &&
         !within(code, 0x1F000, 0x1FFFF);
}

static inline bool is_among(uint32_t code, const char *characters) {
  for (; *characters; characters++)
    if (code == (uint8_t)*characters)
      return true;
  return false;
}

#endif
