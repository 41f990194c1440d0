#include "notation/brackets.h"

enum {
  MAX_ARITY = 4,
  MAX_OBJECT_TOKENS = 160,
  MAX_VALUE_DEPTH = 2,
  LIST_LOOKAHEAD = 512,
  UNPLACED = 0xFF
};

// The next token that is not a line end.
static struct token next_across_lines(struct lexer *lexer) {
  struct token token = lexer_next(lexer);
  for (int skipped = 0; token.kind == TOKEN_LINE_END && skipped < 8; skipped++)
    token = lexer_next(lexer);
  return token;
}

// A tuple's parts may be dressed up, as in ("disk 1", "Peg A", "Peg C").
static size_t read_atoms(struct lexer *lexer, struct token atoms[MAX_ARITY]) {
  size_t count = 0;
  bool awaits_atom = true;
  for (int tokens = 0; tokens < 4 * MAX_ARITY; tokens++) {
    struct token token = next_across_lines(lexer);
    if (token.kind == TOKEN_CLOSE)
      return count;
    if (token.keyword == WORD_DISK || token.keyword == WORD_PEG)
      continue;
    if (is_mark(token, ",;.") && !awaits_atom) {
      awaits_atom = true;
    } else if ((is_slot(token) || (token.kind == TOKEN_WORD && token.is_quoted)) &&
               count < MAX_ARITY) {
      atoms[count++] = token;
      awaits_atom = false;
    } else if (token.kind != TOKEN_ARROW || awaits_atom) {
      break;
    }
  }
  return 0;
}

static bool read_tuple(struct lexer *lexer, struct written_move *move) {
  struct token atoms[MAX_ARITY];
  size_t count = read_atoms(lexer, atoms);
  if (count < 2)
    return false;
  bool has_disk_last = count == 3 && atoms[2].kind == TOKEN_NUMBER &&
                       atoms[1].kind != TOKEN_NUMBER && atoms[0].kind != TOKEN_NUMBER &&
                       !atoms[0].disk;
  size_t pegs = has_disk_last ? 0 : count - 2;
  move->arity = (uint8_t)count;
  move->from = peg_label(lexer->vocabulary, atoms[pegs]);
  move->to = peg_label(lexer->vocabulary, atoms[pegs + 1]);
  if (count > 2)
    move->disk = disk_label(atoms[has_disk_last ? 2 : count - 3]);
  if (count > 3)
    move->step = number_label(atoms[0]);
  return true;
}

static void set_field(const struct vocabulary *vocabulary, struct written_move *move,
                      enum keyword key, struct token value) {
  if (key == WORD_FROM || key == WORD_SOURCE)
    move->from = peg_label(vocabulary, value);
  else if (key == WORD_TO || key == WORD_TARGET)
    move->to = peg_label(vocabulary, value);
  else if (key == WORD_DISK)
    move->disk = disk_label(value);
  else if ((key == WORD_STEP || key == WORD_MOVE) && value.kind == TOKEN_NUMBER)
    move->step = number_label(value);
}

// A key means what its first telling word does; a value is its last token, as in "Peg 2".
static bool read_object(struct lexer *lexer, struct written_move *move) {
  enum keyword key = WORD_OTHER;
  bool in_value = false;
  for (int tokens = 0, depth = 0; tokens < MAX_OBJECT_TOKENS; tokens++) {
    struct token token = next_across_lines(lexer);
    bool is_syntax = !token.is_quoted;
    if (ends_line(token) ||
        (is_syntax && token.kind == TOKEN_OPEN && (!in_value || key == WORD_MOVES)))
      return false;
    depth += is_syntax && token.kind == TOKEN_OPEN;
    if (depth > MAX_VALUE_DEPTH)
      return false;
    if (is_syntax && token.kind == TOKEN_CLOSE && depth-- == 0) {
      move->is_damaged = !move->from.kind || !move->to.kind;
      return move->from.kind || move->to.kind;
    }
    if (depth > 0)
      continue;
    if (is_syntax && is_mark(token, in_value ? "," : ":=")) {
      key = in_value ? WORD_OTHER : key;
      in_value = !in_value;
    } else if (in_value && token.keyword != WORD_PEG) {
      set_field(lexer->vocabulary, move, key, token);
    } else if (!in_value && (key == WORD_OTHER || key == WORD_PEG || key == WORD_MOVE) &&
               token.keyword) {
      key = token.keyword;
    }
  }
  return false;
}

bool brackets_read_move(struct lexer *lexer, struct token open, struct item *item) {
  struct lexer ahead = *lexer;
  struct written_move move = {0};
  bool is_tuple = read_tuple(&ahead, &move);
  if (!is_tuple) {
    ahead = *lexer;
    if (open.value != '{' || !read_object(&ahead, &move))
      return false;
  }
  *lexer = ahead;
  item->move = move;
  item_set_formal(item, is_tuple ? NOTATION_TUPLES : NOTATION_OBJECTS);
  item->wording.is_foreign = move.from.kind == LABEL_UNKNOWN && move.to.kind == LABEL_UNKNOWN;
  return true;
}

struct stacker stacker_start(struct claim *claim, uint32_t disks) {
  // A text within the scanner's window cannot list many disks, so a huge puzzle has no room here.
  if (claim->position)
    memset(claim->position, UNPLACED, disks);
  claim->is_ordered = true;
  return (struct stacker){.claim = claim, .disks = claim->position ? disks : 0};
}

void stacker_add(struct stacker *stacker, unsigned peg, struct token disk) {
  uint32_t number = disk.disk ? disk.disk : disk.kind == TOKEN_NUMBER ? disk.value : 0;
  stacker->count++;
  if (number == 0 || number > stacker->disks || stacker->claim->position[number - 1] != UNPLACED) {
    stacker->has_stranger = true;
    return;
  }
  stacker->claim->position[number - 1] = (uint8_t)peg;
  stacker->claim->is_ordered &= stacker->under == 0 || number < stacker->under;
  stacker->under = number;
}

void stacker_finish(struct stacker *stacker) {
  stacker->claim->is_complete =
      stacker->claim->position && !stacker->has_stranger && stacker->count == stacker->disks;
}

// What tells a wrong position from a short list of moves.
struct stack_sizes {
  bool has_odd_size; // neither a pair's nor a triple's
  bool has_zero;
};

static bool read_stack(struct lexer *lexer, unsigned peg, struct stacker *stacker,
                       struct stack_sizes *sizes) {
  uint32_t before = stacker->count;
  stacker_next_peg(stacker);
  for (;;) {
    struct token token = next_across_lines(lexer);
    if (token.kind == TOKEN_CLOSE)
      break;
    if (token.kind == TOKEN_NUMBER || token.disk) {
      sizes->has_zero |= !token.disk && token.value == 0;
      stacker_add(stacker, peg, token);
    } else if (!is_mark(token, ",") || stacker->count == before) {
      return false;
    }
    if (stacker->count > stacker->disks + 1 || sizes->has_zero)
      return false;
  }
  sizes->has_odd_size |= stacker->count - before < 2 || stacker->count - before > 3;
  return true;
}

bool brackets_read_position(struct lexer *lexer, struct claim *claim) {
  const hanoi_puzzle *puzzle = lexer->vocabulary->puzzle;
  struct lexer ahead = *lexer;
  bool is_enclosed = next_across_lines(&ahead).kind == TOKEN_OPEN;
  if (!is_enclosed)
    ahead = *lexer;
  struct stacker stacker = stacker_start(claim, puzzle->disks);
  struct stack_sizes sizes = {0};
  for (unsigned peg = 0; peg < puzzle->rule.pegs; peg++) {
    if (peg > 0) {
      struct token token = is_enclosed ? next_across_lines(&ahead) : lexer_next(&ahead);
      if (is_mark(token, ",|"))
        token = is_enclosed ? next_across_lines(&ahead) : lexer_next(&ahead);
      if (token.kind != TOKEN_OPEN)
        return false;
    }
    if (!read_stack(&ahead, peg, &stacker, &sizes))
      return false;
  }
  stacker_finish(&stacker);
  if ((is_enclosed && next_across_lines(&ahead).kind != TOKEN_CLOSE) ||
      !(claim->is_complete || sizes.has_odd_size))
    return false;
  *lexer = ahead;
  return true;
}

bool brackets_read_labelled_position(struct lexer *lexer, struct claim *claim) {
  const hanoi_puzzle *puzzle = lexer->vocabulary->puzzle;
  struct lexer ahead = *lexer;
  struct stacker stacker = stacker_start(claim, puzzle->disks);
  struct stack_sizes sizes = {0};
  uint32_t base = 0;
  for (unsigned peg = 0; peg < puzzle->rule.pegs; peg++) {
    struct token name = next_across_lines(&ahead);
    for (int i = 0; i < 3 && (name.keyword == WORD_PEG || name.kind == TOKEN_MARK); i++)
      name = next_across_lines(&ahead);
    struct label label = peg_label(lexer->vocabulary, name);
    base = peg == 0 && label.kind == LABEL_NUMBER ? label.value : base;
    if (label.kind == LABEL_UNKNOWN || label.value != base + peg ||
        !is_mark(lexer_next(&ahead), ":=") || lexer_next(&ahead).kind != TOKEN_OPEN ||
        !read_stack(&ahead, peg, &stacker, &sizes))
      return false;
  }
  stacker_finish(&stacker);
  claim->is_ordered = true; // nothing says which end of such a stack is its top
  *lexer = ahead;
  return true;
}

bool skip_comment(struct lexer *lexer, struct token opening) {
  bool has_ellipsis = false;
  for (;;) {
    struct lexer ahead = *lexer;
    struct token token = lexer_next(&ahead);
    if (ends_line(token))
      return has_ellipsis;
    *lexer = ahead;
    has_ellipsis |= token.kind == TOKEN_ELLIPSIS;
    if (opening.value == '*' && is_mark(token, "/") && token.start[-1] == '*')
      return has_ellipsis;
  }
}

bool brackets_begin_list(const struct lexer *lexer) {
  struct lexer ahead = *lexer;
  if (ahead.end - ahead.at > LIST_LOOKAHEAD)
    ahead.end = ahead.at + LIST_LOOKAHEAD;
  for (;;) {
    struct token token = lexer_next(&ahead);
    if (token.kind == TOKEN_COMMENT)
      skip_comment(&ahead, token);
    else if (token.kind != TOKEN_LINE_END)
      return token.kind == TOKEN_OPEN;
  }
}
