// The strict rules: one list in one wording, with its steps in order. Around it may stand only its
// table's header, its fence, its mark, and the number of its moves.
#include "read/lists/lists.h"

static struct doubt offence(const struct builder *builder, enum doubt_kind kind,
                            struct range bytes) {
  return (struct doubt){kind, false, 0, source_site(builder->lists->items->source, bytes, false)};
}

static enum doubt_kind check_token(const struct builder *builder, struct token token,
                                   struct token before) {
  if (token.kind == TOKEN_NUMBER)
    return token.value == builder->list.about.moves ? DOUBT_NONE : DOUBT_WRONG_COUNT;
  bool is_moves =
      means(token, WORD_COUNTED) &&
      strncasecmp(builder->lists->items->source->text.bytes + token.at, "moves", 5) == 0;
  bool is_language =
      before.kind == TOKEN_FENCE && (token.flags & IS_GLUED) && token.kind != TOKEN_COMMENT;
  return ends_line(token) || is_moves || is_language || is_mark(token, ":=,\t") ||
                 is_bracket(token, '{') || is_bracket(token, '}')
             ? DOUBT_NONE
             : DOUBT_EXTRA_TEXT;
}

struct doubt strict_check_bytes(const struct builder *builder, struct range bytes) {
  const struct items *items = builder->lists->items;
  const char *text = items->source->text.bytes;
  struct lexer lexer = {
      .names = items->names, .text = text, .scanner = {text + bytes.first, text + bytes.end}};
  for (struct token before = {0}, token; (token = lexer_next(&lexer)).kind; before = token)
    if (check_token(builder, token, before))
      return offence(builder, check_token(builder, token, before),
                     (struct range){token.at, token.at});
  return (struct doubt){0};
}

// What follows the pegs has to be alike too.
static uint32_t tail_of(const struct items *items, const struct item *item) {
  uint32_t hash = 0;
  for (uint32_t i = item->notation == NOTATION_OBJECTS ? item->tokens.first : pair_of(item).end;
       i < item->tokens.end && item->notation <= NOTATION_OBJECTS; i++) {
    const struct token *token = &items->tokens.at[i];
    hash = token->kind > TOKEN_WORD || ends_line(*token) ? hash : mix(hash, shape_of(token));
  }
  return hash;
}

static enum doubt_kind check_member(const struct items *items, const struct item *item,
                                    const struct item *first, const struct item *last) {
  if (item->kind != ITEM_MOVE)
    return DOUBT_NONE;
  if (has_trait(item, TRAIT_DRESSED | TRAIT_REMARKED | TRAIT_ODD))
    return DOUBT_EXTRA_TEXT;
  if (first->kind == ITEM_MOVE &&
      (item->wording != first->wording || tail_of(items, item) != tail_of(items, first)))
    return DOUBT_OTHER_WORDING;
  return last && item->step && item->step != last_step_of(items, last) + 1 ? DOUBT_WRONG_STEP
                                                                           : DOUBT_NONE;
}

static enum doubt_kind check_other(const struct builder *builder, const struct item *item) {
  const struct items *items = builder->lists->items;
  bool is_decoration = item->kind == ITEM_ASIDE &&
                       (item->notation == NOTATION_PDDL || has_trait(item, TRAIT_GUESS) ||
                        (builder->list.about.notation == NOTATION_TABLE && !item->senses &&
                         item_token(items, item, item->tokens.first).kind != TOKEN_COMMENT));
  if (item->kind == ITEM_POSITION || item->kind == ITEM_HEADER || is_decoration)
    return DOUBT_NONE;
  if (item->kind != ITEM_PROSE)
    return item->kind == ITEM_CUT ? DOUBT_UNCLOSED : DOUBT_EXTRA_TEXT;
  bool is_count = item->tokens.end == item->tokens.first + 1;
  for (uint32_t i = item->tokens.first; i < item->tokens.end; i++) {
    struct token token = items->tokens.at[i];
    if ((token.kind == TOKEN_NUMBER && !is_count) || check_token(builder, token, (struct token){0}))
      return is_count ? check_token(builder, token, (struct token){0}) : DOUBT_EXTRA_TEXT;
  }
  return DOUBT_NONE;
}

struct doubt strict_check_items(const struct builder *builder) {
  const struct lists *lists = builder->lists;
  const struct items *items = lists->items;
  struct range members = builder->candidate->members;
  const struct item *first = member_at(lists, members.first), *last = NULL;
  for (uint32_t i = 1; i < items->all.count; i++) {
    const struct item *item = &items->all.at[i];
    bool is_member = members.first < members.end && lists->members.at[members.first] == i;
    enum doubt_kind kind =
        is_member ? check_member(items, item, first, last) : check_other(builder, item);
    if (kind)
      return offence(builder, kind, item->entry.bytes);
    members.first += is_member;
    last = is_member ? item : last;
  }
  return (struct doubt){0};
}
