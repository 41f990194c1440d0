// Named fields, which an object's keys and a table's columns both are.
#include "read/items/cutter.h"
#include "read/items/phrases.h"

enum { MOST_TITLE_WORDS = 4 };

static enum field field_named(struct token word) {
  if (means(word, WORD_FROM) || (means(word, WORD_ROLE) && word.index == ROLE_SOURCE))
    return FIELD_FROM;
  if (means(word, WORD_TO) || (means(word, WORD_ROLE) && word.index == ROLE_TARGET))
    return FIELD_TO;
  return means(word, WORD_DISK)   ? FIELD_DISK
         : means(word, WORD_STEP) ? FIELD_STEP
         : means(word, WORD_MOVE) ? FIELD_MOVE
                                  : FIELD_OTHER;
}

// A note in brackets, as in "State (A, B, C)", is no part of a title.
struct column fields_title(const struct items *items, struct range title) {
  struct column column = {.field = FIELD_OTHER};
  unsigned named = 0, values = 0;
  senses all = 0;
  for (uint32_t i = title.first;
       i < title.end && !(i > title.first && items->tokens.at[i].kind == TOKEN_OPEN); i++) {
    struct token token = items->tokens.at[i];
    enum field field = field_named(token);
    all |= token.senses | (is_mark(token, "#") ? WORD_NUMBER : 0);
    named |= 1U << field;
    column.hash = mix(column.hash, token.kind == TOKEN_NUMBER ? 0 : token.value + token.index);
    if (field == FIELD_OTHER && is_value(token)) {
      column.peg = token;
      values++;
    } else if (field != FIELD_OTHER && (column.field >= FIELD_MOVE || field == FIELD_FROM)) {
      column.field = (uint8_t)field;
    } else {
      column.is_loose |= field == FIELD_OTHER && token.kind == TOKEN_WORD &&
                         !means(token, WORD_PEG | WORD_NUMBER | WORD_FILLER);
    }
  }
  if ((named >> FIELD_FROM & 1) && (named >> FIELD_TO & 1))
    column.field = FIELD_MOVE;
  else if (all & WORD_STATE || (all & WORD_TASK && column.is_loose))
    column.field = all & WORD_TASK ? FIELD_TASK : FIELD_OTHER;
  else if (values > 0)
    column.field = values == 1 && column.field == FIELD_OTHER ? FIELD_PEG : FIELD_OTHER;
  else if (all & WORD_NUMBER &&
           (column.field == FIELD_MOVE || (column.field == FIELD_OTHER && !column.is_loose)))
    column.field = FIELD_STEP;
  return column;
}

// The one value, perhaps dressed up as in "Peg 2" or "Source (A)". It is 0 if there is nothing but
// a dash. An unknown word will do, if it stands alone.
uint32_t fields_value(const struct items *items, struct range value, bool *is_junk) {
  uint32_t found = 0, stranger = 0, words = 0;
  for (uint32_t i = value.first; i < value.end; i++) {
    struct token token = items->tokens.at[i];
    if (found && is_bracket(token, '(')) {
      bool has_alias = means(items->tokens.at[found], WORD_ROLE) && i + 2 < value.end &&
                       may_be_peg(items->names, items->tokens.at[i + 1]);
      *is_junk |= i > found + 1 && !means(items->tokens.at[i - 1], WORD_PEG | WORD_DISK);
      return has_alias ? i + 1 : found;
    }
    if (is_value(token) || means(token, WORD_CARDINAL | WORD_SIZE | WORD_ORDINAL)) {
      *is_junk |= found != 0;
      found = found ? found : i;
    } else if (token.kind == TOKEN_WORD &&
               !means(token, WORD_PEG | WORD_DISK | WORD_FILLER | WORD_EMPTY)) {
      stranger = i;
      words++;
    }
    *is_junk |= token.kind == TOKEN_ELLIPSIS || (token.kind == TOKEN_MARK && token.value == STRUCK);
  }
  *is_junk |= words > 1;
  return found ? found : stranger;
}

// A value ends at a separator, or where the next key begins.
static uint32_t value_end(const struct items *items, const struct item *item, uint32_t first) {
  uint32_t end = first;
  bool has_value = false;
  for (struct token token; (token = item_token(items, item, end)).kind > TOKEN_COMMENT; end++) {
    bool is_key = is_mark(item_token(items, item, end + 1), ":=") ||
                  (token.kind == TOKEN_WORD &&
                   means(item_token(items, item, end + 1), WORD_PEG | WORD_NUMBER) &&
                   is_mark(item_token(items, item, end + 2), ":="));
    if ((has_value && is_key) || is_mark(token, ",;|\t:=") ||
        (token.kind == TOKEN_CLOSE && end == first + has_value) || is_bracket(token, '{') ||
        is_bracket(token, '}') || is_bracket(token, '['))
      break;
    if (has_value && end > first && is_value(items->tokens.at[end - 1]) &&
        !(token.flags & IS_QUOTED) && (means(token, WORD_TALK) || token.kind == TOKEN_OPEN) &&
        !means(items->tokens.at[end - 1], WORD_ROLE))
      break;
    has_value |= is_value(token) || is_unknown_word(token);
  }
  return end;
}

static struct range title_before(const struct items *items, uint32_t floor, uint32_t sign) {
  struct range title = {sign, sign};
  while (title.first > floor && sign - title.first < MOST_TITLE_WORDS &&
         (items->tokens.at[title.first - 1].kind == TOKEN_WORD ||
          items->tokens.at[title.first - 1].kind == TOKEN_NAME))
    title.first--;
  return title;
}

// Outside its fields, a move may not have another move or a word that takes it back.
static unsigned tone_of_others(const struct items *items, const struct item *item) {
  unsigned traits = 0;
  for (uint32_t i = item->tokens.first; i < item->tokens.end; i++) {
    struct token token = items->tokens.at[i];
    bool is_veto = means(token, WORD_VETO | WORD_NOT) && !means(token, WORD_NUMBER);
    traits |= is_veto || token.kind == TOKEN_ARROW ? TRAIT_REMARKED : 0;
    traits |= means(token, WORD_ROLE) && token.index == ROLE_SPARE &&
                      is_mark(item_token(items, item, i + 1), ":=")
                  ? TRAIT_TASK
                  : 0;
  }
  return traits;
}

// Returns a bit for each hole that a key names. The item becomes an object if it is a move, or if
// it is nothing but fields, which the next lines may complete.
unsigned fields_read(const struct items *items, struct item *item) {
  uint32_t holes[HOLES] = {0}, floor = item->tokens.first, others = 0;
  unsigned found = 0, loose = 0;
  bool is_junk = false;
  for (uint32_t i = floor; i < item->tokens.end && i < item->tokens.first + ELEMENT_TOKENS; i++) {
    if (!is_mark(items->tokens.at[i], ":="))
      continue;
    struct range title = title_before(items, floor, i),
                 value = {i + 1, value_end(items, item, i + 1)};
    struct column column = fields_title(items, title);
    unsigned hole = column.field == FIELD_MOVE ? HOLE_STEP : column.field, bit = 1U << hole;
    bool has_junk = false;
    uint32_t token = hole < HOLES ? fields_value(items, value, &has_junk) : 0;
    floor = value.end;
    others += hole >= HOLES || column.is_loose;
    token = !token && hole < HOLES && value.end == i + 2 && is_mark(items->tokens.at[i + 1], "?")
                ? i + 1
                : token;
    has_junk |= items->tokens.at[token].kind == TOKEN_MARK;
    if (!token || (found & ~loose & bit) ||
        (column.is_loose && (found & bit || !is_value(items->tokens.at[token]))) ||
        (hole == HOLE_STEP && (has_junk || items->tokens.at[token].kind != TOKEN_NUMBER)))
      continue;
    holes[hole] = token;
    found |= bit;
    loose = column.is_loose ? loose | bit : loose & ~bit;
    is_junk |= has_junk;
  }
  bool is_move = holes[HOLE_TO] && (holes[HOLE_FROM] || holes[HOLE_DISK]);
  if (!is_move && found == 1U << HOLE_TO && !others && (item->senses & WORD_TO) &&
      is_bracket(items->tokens.at[item->tokens.first], '{')) {
    holes[HOLE_FROM] = holes[HOLE_TO];
    is_move = is_junk = true;
  }
  if (!found ||
      (!is_move && (others || (is_junk && !holes[HOLE_DISK]) ||
                    (floor < item->tokens.end && !holes[HOLE_TO]))) ||
      (is_junk && !holes[HOLE_FROM] &&
       (is_move || items->tokens.at[holes[HOLE_DISK]].kind != TOKEN_NUMBER)))
    return 0;
  memcpy(item->holes, holes, sizeof holes);
  item->kind = !is_move ? ITEM_PROSE : is_junk ? ITEM_DAMAGE : ITEM_MOVE;
  item->notation = NOTATION_OBJECTS;
  item->step = holes[HOLE_STEP] ? hole_token(items, item, HOLE_STEP).value + 1 : 0;
  // "Source: A" and "Target: C" may be a legend, until they repeat.
  bool is_firm = (item->senses & WORD_TO) ||
                 items->tokens.at[item->tokens.first].kind == TOKEN_OPEN || holes[HOLE_DISK];
  item->traits =
      (TRAIT_ANCHORED | TRAIT_OWN_STEP | (is_firm ? TRAIT_FIRM : 0) | tone_of_others(items, item));
  return found;
}
