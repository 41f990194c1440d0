#include "read/items/characters.h"

enum { INVISIBLE = 0xFEFF, LONGEST_ESCAPE = 32 };

static uint32_t normal_form(uint32_t code) {
  if (within(code, 0xFF01, 0xFF5E))
    return code - 0xFEE0;
  if (within(code, 0x660, 0x669) || within(code, 0x6F0, 0x6F9))
    return '0' + (code & 0xF);
  if (code == 0xA0 || within(code, 0x2000, 0x200A) || code == 0x202F || code == 0x3000)
    return ' ';
  if (code == 0x85 || within(code, 0x2028, 0x2029))
    return '\n';
  if (code == 0xAD || within(code, 0x200B, 0x200F) || within(code, 0x202A, 0x202E) ||
      within(code, 0x2060, 0x2069) || within(code, 0xFE00, 0xFE0F) || code == 0x20E3)
    return INVISIBLE;
  if (within(code, 0x2010, 0x2015) || code == 0x2212 || code == 0x2500)
    return '-';
  if (within(code, 0x2018, 0x201F) || code == 0x2032)
    return '\'';
  if (code == 0x21D0 || code == 0x27F5 || code == 0x2B05)
    return BACK_ARROW;
  if (code == 0x21D2 || code == 0x21A6 || within(code, 0x27F6, 0x27FF) ||
      within(code, 0x2794, 0x27BE) || code == 0x2B95)
    return ARROW;
  if (within(code, 0x2715, 0x2718) || code == 0x274E || code == 0x1F6AB || code == 0x336)
    return STRUCK;
  if (code == 0x22EE || code == 0x22EF)
    return ELLIPSIS;
  if (code == 0x2502 || code == 0x2503 || code == 0x2551)
    return '|';
  return code == 0x3001 ? ',' : code == 0x3002 ? '.' : code;
}

static void skip_colour_code(struct scanner *scanner) {
  if (scanner->at == scanner->end || *scanner->at != '[')
    return;
  for (int i = 0; i < LONGEST_ESCAPE && ++scanner->at < scanner->end; i++)
    if (*scanner->at < '0' || *scanner->at > '?')
      break;
  scanner->at += scanner->at < scanner->end && is_letter(*scanner->at);
}

void skip_invisible(struct scanner *scanner) {
  while (scanner->at < scanner->end && (*scanner->at == '\033' || (int8_t)*scanner->at < 0)) {
    uint32_t code;
    size_t size = utf8_decode(scanner->at, (size_t)(scanner->end - scanner->at), &code);
    if (code != '\033' && normal_form(code) != INVISIBLE)
      return;
    scanner->at += size;
    if (code == '\033')
      skip_colour_code(scanner);
  }
}

uint32_t take_unusual(struct scanner *scanner) {
  skip_invisible(scanner);
  if (scanner->at == scanner->end)
    return 0;
  uint32_t code;
  scanner->at += utf8_decode(scanner->at, (size_t)(scanner->end - scanner->at), &code);
  if (code == '\r')
    scanner->at += scanner->at < scanner->end && *scanner->at == '\n';
  if (code == '\r' || code == '\n' || code == '\t')
    return code == '\t' ? code : '\n';
  return code < ' ' || code == UTF8_INVALID ? ' ' : normal_form(code);
}

bool take_text(struct scanner *scanner, const char *text) {
  struct scanner ahead = *scanner;
  for (; *text; text++)
    if (to_lower((int)take(&ahead)) != *text)
      return false;
  *scanner = ahead;
  return true;
}

bool take_run(struct scanner *scanner, uint32_t character) {
  bool is_there = peek(*scanner) == character;
  while (peek(*scanner) == character)
    take(scanner);
  return is_there;
}

uint32_t take_digits(struct scanner *scanner) {
  uint64_t value = 0;
  while (is_digit((int)peek(*scanner))) {
    value = value * 10 + (take(scanner) - '0');
    value = value < UINT32_MAX ? value : UINT32_MAX;
  }
  return (uint32_t)value;
}
