// Moves that words or arrows spell out: "Move disk 1 from A to B", "A -> B", "red onto blue".
#ifndef HANOI_READ_ITEMS_PHRASES_H
#define HANOI_READ_ITEMS_PHRASES_H

#include "read/items/items.h"

// The tokens of a move. Its source or its disk may be 0.
struct join {
  uint32_t disk, from, to;
  uint32_t end;  // one past the words for its pegs
  bool is_onto;  // Its target is a piece.
  bool is_chain; // It goes on to a third peg.
};

// Finds the first move among the tokens.
bool phrases_find(const struct items *items, struct range tokens, struct join *join);

// The token that names the disk of a move, within these tokens, or 0.
uint32_t phrases_disk(const struct items *items, struct range tokens, struct join join);

// Makes the item that move.
void phrases_fill(struct item *item, struct join join);

// Whether two tokens could name pegs in the same way.
static inline bool are_alike(struct token one, struct token other) {
  return (one.flags & other.flags & IS_PEG) ||
         (one.kind == TOKEN_NUMBER) == (other.kind == TOKEN_NUMBER);
}

static inline bool points_to(struct token token) {
  return token.kind == TOKEN_ARROW || means(token, WORD_TO);
}

// tone.c: finds the item's step, and what the words around its move make of it.
void tone_read(const struct items *items, struct item *item);

// Whether these tokens after a move may deny it, repeat it or give it another peg or disk.
bool tone_says_more(const struct items *items, struct range remark, struct token target);

#endif
