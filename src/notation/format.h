// A whole document of moves: what comes before, between and after its lines.
#ifndef HANOI_NOTATION_FORMAT_H
#define HANOI_NOTATION_FORMAT_H

#include "notation/template.h"
#include "referee/referee.h"

struct format {
  struct line_template line;
  bool opens_with_count;
  const char *header, *separator, *line_end, *footer;
  const char *unknown;                         // how SLOT_REMAINING says that it is not known
  char pegs[MAX_PEGS][2 * MAX_NAME_BYTES + 4]; // escaped as this format needs
};

// A built-in format by its name (NULL for "text"), or the user's template if `line` is set.
hanoi_status format_init(struct format *format, const hanoi_puzzle *puzzle, const char *name,
                         const char *line, bool with_remaining, hanoi_error *error);

// What the slots other than the move's own are filled from.
struct line_context {
  const struct board *board; // before the move; needed only if format_needs_board()
  struct span number;
  struct span remaining;
  struct buffer *holes; // if set, numbers are left out and their offsets go here as uint32_t
};

bool format_needs_board(const struct format *format);

// An upper bound on a line's size.
size_t format_line_size(const struct format *format, const hanoi_puzzle *puzzle, size_t digits);

// Writes one move, without the separator.
void format_move(const struct format *format, hanoi_move move, const struct line_context *context,
                 struct buffer *text);

#endif
