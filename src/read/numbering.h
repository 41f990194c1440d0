// Turns a list's tokens into pegs and disks: whether its numbers count from 0 or from 1, and which
// letters it uses.
#ifndef HANOI_READ_NUMBERING_H
#define HANOI_READ_NUMBERING_H

#include "read/items/lexer.h"

// Which peg is "the source", or bears a name that the text made up, depends on the start and the
// goal. Such pegs get numbers from these on, and the judge binds them.
enum { FIRST_ROLE = 32, FIRST_GUESS = FIRST_ROLE + ROLES, PEG_VALUES = FIRST_GUESS + MAX_PEGS };

enum peg_style {
  STYLE_NONE,
  STYLE_DECLARED,
  STYLE_NUMBER,
  STYLE_LETTER,
  STYLE_SIDE,
  STYLE_ROLE,
  STYLE_GUESS
};

struct numbering {
  uint8_t first_peg, first_disk;
  uint8_t alphabet; // 0 for the initials of the pegs' own names
  bool knows_first_peg, knows_first_disk;
};

// If the text uses peg 0, its pegs count from 0. If it uses the highest number, they count from 1.
// Whichever comes first decides.
void numbering_learn_number(struct numbering *numbering, const struct names *names,
                            struct token peg);

// Chooses the alphabet that has the most of these pegs' letters.
void numbering_learn_letters(struct numbering *numbering, const struct names *names,
                             const struct token *pegs, size_t count);

// These give UNKNOWN_PEG and UNKNOWN_DISK for what does not exist.
uint8_t numbering_peg(struct numbering numbering, const struct names *names, struct token token);
uint32_t numbering_disk(struct numbering numbering, const struct names *names, struct token token);

enum peg_style numbering_style(struct numbering numbering, const struct names *names,
                               struct token peg);

// The capital for a peg, or for a role, in an alphabet other than the first.
char numbering_letter(struct numbering numbering, unsigned index);

// Whether some numbering would make a peg of the token.
bool may_be_peg(const struct names *names, struct token token);

#endif
