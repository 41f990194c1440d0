// Writes down the template that a list was read by.
#include "read/shapes/shapes.h"

static const char *slot_at(const struct item *item, uint32_t index) {
  static const char *const slots[] = {"{n}", "{disk}", "{from}", "{to}"};
  for (enum hole hole = HOLE_STEP; hole < HOLES; hole++)
    if (item->holes[hole] == index)
      return hole == HOLE_DISK && item->numbering.first_disk == 0 ? "{disk0}" : slots[hole];
  return NULL;
}

static bool add(char *template, size_t *size, struct span text, bool is_literal) {
  for (size_t i = 0; i < text.size; i++) {
    char byte = text.bytes[i];
    if (*size + 3 > MOST_TEMPLATE_BYTES || ((uint8_t)byte < ' ' && byte != '\t'))
      return false;
    template[(*size)++] = byte;
    if (is_literal && (byte == '{' || byte == '}'))
      template[(*size)++] = byte;
  }
  return true;
}

// A number that no slot can stand for is left to the text before the match, as a prompt is. So is a
// disk that is named in words.
void template_of(const struct items *items, const struct item *item,
                 char template[MOST_TEMPLATE_BYTES]) {
  const struct token *tokens = items->tokens.at;
  uint32_t first = item->tokens.first, end = pair_of(item).end;
  for (uint32_t i = first; i < pair_of(item).first; i++)
    if (slot_at(item, i) ? tokens[i].kind == TOKEN_WORD : tokens[i].kind == TOKEN_NUMBER)
      first = i + 1;
  end = item->holes[HOLE_DISK] >= end && hole_token(items, item, HOLE_DISK).kind != TOKEN_WORD
            ? item->holes[HOLE_DISK] + 1
            : end;
  while (end < item->tokens.end && tokens[end].kind == TOKEN_CLOSE)
    end++;
  size_t size = 0;
  bool fits = true;
  for (uint32_t i = first, at = tokens[first].at; i < end;
       at = tokens[i].at + tokens[i].size, i++) {
    const char *slot = slot_at(item, i);
    uint32_t literal_end = slot ? tokens[i].at : tokens[i].at + tokens[i].size;
    fits =
        fits &&
        add(template, &size, source_span(items->source, (struct range){at, literal_end}), true) &&
        add(template, &size, span_of(slot ? slot : ""), false);
  }
  template[fits ? size : 0] = '\0';
}
