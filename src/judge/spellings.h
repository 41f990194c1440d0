// The fast path of the reader. A long list spells the same few moves again and again, so each
// spelling is read once by the scanner, and from then on only recognised.
#ifndef HANOI_JUDGE_SPELLINGS_H
#define HANOI_JUDGE_SPELLINGS_H

#include "judge/attempt.h"

struct spellings;

struct spellings *spellings_new(void);
void spellings_free(struct spellings *spellings);

// Spellings hold only for lists that are read alike. A new `signature` forgets them all.
void spellings_select(struct spellings *spellings, uint64_t signature);

// Remembers that `text`, which passes `lines` line ends, is this move and nothing else.
void spellings_learn(struct spellings *spellings, const hanoi_puzzle *puzzle, struct span text,
                     hanoi_move move, uint64_t lines);

struct stride {
  uint64_t moves, lines;
};

// Takes known spellings off the text and referees them, until it meets one that it does not know
// or that is illegal. After the list's first illegal move it only counts.
struct stride spellings_read(struct spellings *spellings, struct attempt *attempt,
                             struct span *text);

#endif
