// The words that the reader knows. A list needs none of them, but they show which hole is which,
// and tell a move from talk about one.
#ifndef HANOI_READ_ITEMS_LEXICON_H
#define HANOI_READ_ITEMS_LEXICON_H

#include "text/span.h"

// A word may have several senses.
typedef uint32_t senses;
#define SENSE(bit) ((senses)1 << (bit))

#define WORD_DISK SENSE(0)
#define WORD_GROUP SENSE(1) // several disks
#define WORD_PEG SENSE(2)
#define WORD_TOWER SENSE(3) // a peg beside a name, and otherwise the disks on one
#define WORD_STEP SENSE(4)
#define WORD_COUNTED SENSE(5) // A number beside one of these is no peg.
#define WORD_NUMBER SENSE(6)
#define WORD_MOVE SENSE(7)
#define WORD_VERB SENSE(8)
#define WORD_UNDO SENSE(9)
#define WORD_FROM SENSE(10)
#define WORD_TO SENSE(11)
#define WORD_ON SENSE(12)
#define WORD_USING SENSE(13)
#define WORD_FILLER SENSE(14)
#define WORD_THEN SENSE(15)
#define WORD_AND SENSE(16)
#define WORD_OR SENSE(17)
#define WORD_WITH SENSE(18)
#define WORD_TALK SENSE(19)  // A move after it is spoken of, and not made.
#define WORD_STATE SENSE(20) // It says where things are.
#define WORD_EMPTY SENSE(21)
#define WORD_END_OF_STACK SENSE(22)
#define WORD_NOT SENSE(23)
#define WORD_VETO SENSE(24)
#define WORD_TASK SENSE(25) // It labels a goal, a start or a part of the solution.
#define WORD_DEFINES SENSE(26)
// These have an index too.
#define WORD_CARDINAL SENSE(27)
#define WORD_ORDINAL SENSE(28) // from 0
#define WORD_SIZE SENSE(29)
#define WORD_SIDE SENSE(30)
#define WORD_ROLE SENSE(31)

// "middle" is a size and a side, and has one index for both.
enum size { SIZE_SMALLEST, SIZE_MEDIUM, SIZE_LARGEST, SIZE_SMALL, SIZE_LARGE };
enum role { ROLE_SOURCE, ROLE_SPARE, ROLE_TARGET, ROLES };

struct meaning {
  uint64_t hash; // of the word in lower case; 0 in a free slot
  senses senses;
  uint8_t index;
  bool is_peg; // The index is a peg.
};

enum { LEXICON_SLOTS = 2048 };

struct lexicon {
  struct meaning slots[LEXICON_SLOTS];
};

// The lexicon must be zeroed.
void lexicon_init(struct lexicon *lexicon);

// The words have spaces between them.
void lexicon_add(struct lexicon *lexicon, senses added, const char *words);
void lexicon_add_peg(struct lexicon *lexicon, uint8_t peg, const char *words);

// `hash` is hash_step() over the word's characters in lower case. An unknown word has no senses.
static inline const struct meaning *lexicon_find(const struct lexicon *lexicon, uint64_t hash) {
  size_t slot = (size_t)(hash * 0x9E3779B97F4A7C15U >> 32) % LEXICON_SLOTS;
  while (lexicon->slots[slot].hash && lexicon->slots[slot].hash != hash)
    slot = (slot + 1) % LEXICON_SLOTS;
  return &lexicon->slots[slot];
}

#endif
