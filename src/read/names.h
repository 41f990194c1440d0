// All that the reader knows of a puzzle: its pegs, its pieces and their names. It has no start, no
// goal and no rule, so a text has the same reading under all of them.
#ifndef HANOI_READ_NAMES_H
#define HANOI_READ_NAMES_H

#include "model/move.h"
#include "model/relative.h"
#include "read/items/lexicon.h"
#include "read/limits.h"

#define NOT_WHOLE UINT32_MAX // This stands for a number that is negative, fractional or huge.

// In place of a disk: "red", where each piece has a size too. No piece has the size 0.
#define ONLY_A_COLOUR OF_SIZE

struct names {
  // The caller fills these in, and they borrow its text.
  unsigned peg_count;
  struct span pegs[MAX_PEGS];
  bool has_declared_pegs;
  uint32_t disk_count; // the kinds of piece, or 0 if the text gives the height
  const struct span *disks;
  uint32_t disk_name_count;
  const struct relative *relative; // or NULL
  bool has_ball_numbers;           // Berg and Byrd's numbers are positions.
  bool is_problem;                 // The names are those of a PDDL problem.
  uint8_t peg_offset;    // FIRST_ROLE or FIRST_GUESS if the text itself gave the pegs' names
  bool has_other_domain; // Its actions may have longer names than "move".

  // names_prepare() works these out.
  bool has_sizes, has_named_pieces, has_numbered_disks;
  bool opens_name[256];
  uint32_t peg_numbers[MAX_PEGS]; // NOT_WHOLE for a name that is no number
  uint8_t letter_pegs[128];       // UNKNOWN_PEG for a letter that is no peg's name
  uint32_t letter_disks[128];
  const struct lexicon *lexicon;
};

// Adds the words for this kind of puzzle to a zeroed lexicon.
void names_fill_lexicon(const struct names *names, struct lexicon *lexicon);
void names_prepare(struct names *names, const struct lexicon *lexicon);

// The longest declared name that opens a text. A peg and a piece may share it.
struct name_match {
  size_t size;
  uint8_t peg;   // or UNKNOWN_PEG
  uint32_t disk; // or 0; UNKNOWN_DISK for what can only be a piece that the puzzle lacks
};
struct name_match names_match(const struct names *names, struct span text);

// The same for a relative's pieces alone: "R", "red", "2r", "r2", "red disk 2" or "2 (red)".
struct name_match names_match_piece(const struct names *names, struct span text);

// The peg whose declared name is this number, or UNKNOWN_PEG.
uint8_t names_peg_numbered(const struct names *names, uint32_t number);

// The disk that a number means where the smallest is `first`. It may be OF_SIZE.
uint32_t names_disk_numbered(const struct names *names, uint32_t number, unsigned first);

static inline uint32_t names_piece_count(const struct names *names) {
  return names->relative ? names->relative->piece_count : names->disk_count;
}

#endif
