#include "judge/turn.h"

// Only the puzzle's own names are pegs.
static bool is_readable(const hanoi_puzzle *puzzle, const struct list *list,
                        const struct entry *entry) {
  const struct description *about = &list->about;
  bool has_own_names =
      about->peg_style == STYLE_DECLARED ||
      (about->peg_style == STYLE_LETTER && !about->numbering.alphabet && !puzzle->named);
  bool is_doubted =
      about->doubt.kind == DOUBT_SAYS_MORE && about->doubt.site.line == about->last_line;
  return entry->kind == ENTRY_MOVE && has_own_names && !is_doubted && entry->move.to < MAX_PEGS &&
         (entry->move.from < MAX_PEGS ||
          (entry->move.from == ANY_PEG && entry->move.disk != TOP_DISK));
}

static hanoi_status find_turn(hanoi_judge *judge, struct span text, hanoi_move *move,
                              hanoi_error *error) {
  struct reader *reader = &judge->reader;
  const hanoi_puzzle *puzzle = judge->stage.puzzle;
  TRY(reader_feed(reader, text, error));
  TRY(reader_finish(reader, error));
  // A reply may weigh a plan before it makes one move, so without a mark the last list counts.
  const struct list *list = reader_list(
      reader, reader->builder.setting.is_marked ? reader->answer : reader->lists.all.count - 1);
  TRY(reader_check(reader, error));
  const struct entry *last = NULL;
  for (size_t i = 0; i < list->entry_count; i++)
    last = list->entries[i].kind <= ENTRY_RUN ? &list->entries[i] : last;
  const char *first_peg = puzzle->names[0], *last_peg = puzzle->names[puzzle->rule.pegs - 1];
  if (!last)
    return FAIL(error, HANOI_NO, "the reply states no move; write one like \\boxed{%s %s}",
                first_peg, last_peg);
  struct entry entry = *last;
  if (entry.kind == ENTRY_RUN)
    entry = (struct entry){.move = list->runs[last->index].recent[EVIDENCE_MOVES - 1],
                           .bytes = last->bytes};
  if (!is_readable(puzzle, list, &entry))
    return FAIL(error, HANOI_NO,
                "'%s' is no clear move between the pegs; write one like \\boxed{%s %s}",
                source_site(list->source, entry.bytes, true).quote.text, first_peg, last_peg);
  *move = entry.move;
  return HANOI_OK;
}

hanoi_status turn_read(hanoi_judge *judge, struct span text, hanoi_move *move, hanoi_error *error) {
  hanoi_status status = find_turn(judge, text, move, error);
  reader_restart(&judge->reader);
  return status;
}
