#include "judge/spellings.h"

#include "base/pages.h"
#include "referee/packed.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))

enum {
  MAX_WORDS_SPELT = 12,
  MAX_BYTES = 8 * MAX_WORDS_SPELT,
  SLOT_BITS = 10,
  SLOTS = 1 << SLOT_BITS
};

// Two cache lines; a spelling of up to 32 bytes needs only the first.
struct spelling {
  struct packed_move packed;
  uint32_t tag; // line ends << 24 | bytes << 16 | the step for the trail; 0 in a free slot
  uint8_t from_bit, to_bit;
  uint64_t words[MAX_WORDS_SPELT];
};

struct spellings {
  struct spelling slots[SLOTS];
  uint64_t signature;
  char last_byte; // of every spelling: a line end or a closing bracket
  bool name_disks;
  size_t count;
  uint16_t used[SLOTS / 2];
};

enum { SPELLINGS_BYTES = (sizeof(struct spellings) / PAGE_BYTES + 1) * PAGE_BYTES };

enum duty { CHECK_NAMED_DISKS, CHECK_TOP_DISKS, ONLY_COUNT };

struct run {
  const char *at, *end;
  uint64_t word, field; // the packed board, and the mask of one peg
  uint16_t *trail, *trail_end;
  uint64_t lines;
};

struct spellings *spellings_new(void) {
  return pages_new(SPELLINGS_BYTES);
}

void spellings_free(struct spellings *spellings) {
  pages_free(spellings, SPELLINGS_BYTES);
}

void spellings_select(struct spellings *spellings, uint64_t signature) {
  if (signature == spellings->signature)
    return;
  spellings->signature = signature;
  for (; spellings->count > 0; spellings->count--)
    spellings->slots[spellings->used[spellings->count - 1]].tag = 0;
}

// A text of `size` bytes as `count` words. The last overlaps the one before it, so only a text
// shorter than a word needs a mask; for that, a whole word must be readable.
ALWAYS_INLINE size_t load(const char *text, size_t size, size_t count, uint64_t *words) {
  static const uint8_t ones_then_zeros[16] = {0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF};
  uint64_t hash = 0;
#pragma GCC unroll 12
  for (size_t i = 0; i < count; i++) {
    memcpy(&words[i], text + (i > 0 && i + 1 == count ? size - 8 : 8 * i), 8);
    if (count == 1) {
      uint64_t mask;
      memcpy(&mask, ones_then_zeros + 8 - size, 8);
      words[i] &= mask;
    }
    hash = (hash << 11 | hash >> 53) + words[i];
  }
  return (size_t)(hash * 0x9E3779B97F4A7C15U >> (64 - SLOT_BITS));
}

static size_t size_of(const struct spelling *spelling) {
  return spelling->tag >> 16 & 0xFF;
}

static size_t lines_of(const struct spelling *spelling) {
  return spelling->tag >> 24;
}

ALWAYS_INLINE bool has_words(const struct spelling *spelling, size_t count, const uint64_t *words) {
#pragma GCC unroll 12
  for (size_t i = 0; i < count; i++)
    if (__builtin_expect(spelling->words[i] != words[i], false))
      return false;
  return true;
}

// The text's slot, or the free one where it belongs.
static struct spelling *look_up(struct spellings *spellings, const char *text, size_t size,
                                uint64_t *words) {
  size_t count = (size + 7) / 8;
  size_t slot = load(text, size, count, words);
  while (spellings->slots[slot].tag && !(size_of(&spellings->slots[slot]) == size &&
                                         has_words(&spellings->slots[slot], count, words)))
    slot = (slot + 1) % SLOTS;
  return &spellings->slots[slot];
}

void spellings_learn(struct spellings *spellings, const hanoi_puzzle *puzzle, struct span text,
                     hanoi_move move, uint64_t lines) {
  char last_byte = text.bytes[text.size - 1];
  bool names_disk = move.disk != TOP_DISK;
  if (text.size > MAX_BYTES || spellings->count == COUNT_OF(spellings->used) ||
      move.disk > packed_disks(puzzle) || move.from == UNKNOWN_PEG || move.to == UNKNOWN_PEG ||
      !rule_allows(&puzzle->rule, move.from, move.to) || !strchr("\n])}", last_byte) ||
      memchr(text.bytes, last_byte, text.size - 1) ||
      (spellings->count > 0 &&
       (last_byte != spellings->last_byte || names_disk != spellings->name_disks)))
    return;
  char padded[MAX_BYTES] = {0};
  struct spelling learnt = {
      .tag = (uint32_t)(lines << 24 | text.size << 16 | trail_step(move.from, move.to)),

      .from_bit = (uint8_t)(move.from * packed_field_bits(puzzle)),
      .to_bit = (uint8_t)(move.to * packed_field_bits(puzzle))};
  struct spelling *slot =
      look_up(spellings, memcpy(padded, text.bytes, text.size), text.size, learnt.words);
  if (slot->tag)
    return;
  if (names_disk)
    learnt.packed = packed_move_of(puzzle, move);
  *slot = learnt;
  spellings->last_byte = last_byte;
  spellings->name_disks = names_disk;
  spellings->used[spellings->count++] = (uint16_t)(slot - spellings->slots);
}

ALWAYS_INLINE bool make_move(struct run *run, const struct spelling *spelling, enum duty duty) {
  if (duty == CHECK_NAMED_DISKS && !packed_move(&run->word, spelling->packed))
    return false;
  if (duty == CHECK_TOP_DISKS &&
      !packed_move_top(&run->word, spelling->from_bit, spelling->to_bit, run->field))
    return false;
  if (duty != ONLY_COUNT)
    *run->trail = (uint16_t)spelling->tag;
  run->trail++;

  return true;
}

// Guessing that each spelling is as long as the last lets the processor work on several at once:
// no address waits for a search for the end of a line.
ALWAYS_INLINE void run_alike(const struct spellings *spellings, struct run *shared,
                             const struct spelling *model, size_t count, enum duty duty) {
  struct run run = *shared;
  size_t size = size_of(model);
  uint32_t extent = model->tag >> 16;
  size_t readable = run.end - run.at < 8 ? 0 : (size_t)(run.end - run.at - 8) / size;
  size_t room = (size_t)(run.trail_end - run.trail);
  const uint16_t *last = run.trail + (readable < room ? readable : room);
  while (run.trail < last) {
    uint64_t words[MAX_WORDS_SPELT];
    const struct spelling *spelling = &spellings->slots[load(run.at, size, count, words)];
    if (count > 2) // with shorter spellings, the load ports are the limit and not the memory
      __builtin_prefetch(run.at + 2048);
    if (!has_words(spelling, count, words) || spelling->tag >> 16 != extent ||
        !make_move(&run, spelling, duty))
      break;
    run.at += size;
  }
  run.lines += (size_t)(run.trail - shared->trail) * lines_of(model);
  *shared = run;
}

ALWAYS_INLINE void run_with_duty(struct spellings *spellings, struct run *run, enum duty duty) {
  while (run->trail < run->trail_end && run->end - run->at >= 8) {
    size_t readable = (size_t)(run->end - run->at);
    const char *last =
        memchr(run->at, spellings->last_byte, readable < MAX_BYTES ? readable : MAX_BYTES);
    if (!last)
      return;
    size_t size = (size_t)(last - run->at) + 1;
    uint64_t words[MAX_WORDS_SPELT];
    const struct spelling *spelling = look_up(spellings, run->at, size, words);
    if (!spelling->tag || !make_move(run, spelling, duty))
      return;
    run->lines += lines_of(spelling);
    run->at += size;
    switch ((size + 7) / 8) { // a constant count unrolls the loops over words
    case 1:
      run_alike(spellings, run, spelling, 1, duty);
      break;
    case 2:
      run_alike(spellings, run, spelling, 2, duty);
      break;
    case 3:
      run_alike(spellings, run, spelling, 3, duty);
      break;
    case 4:
      run_alike(spellings, run, spelling, 4, duty);
      break;
    case 5:
      run_alike(spellings, run, spelling, 5, duty);
      break;
    default:
      break;
    }
  }
}

struct stride spellings_read(struct spellings *spellings, struct attempt *attempt,
                             struct span *text) {
  const hanoi_puzzle *puzzle = attempt->board.puzzle;
  struct trail *trail = &attempt->trail;
  if (spellings->count == 0)
    return (struct stride){0};
  bool only_counts = attempt->account.slip.fault != FAULT_NONE;
  uint16_t *first = trail->moves + (only_counts ? 0 : trail->count);
  struct run run = {text->bytes,
                    text->bytes + text->size,
                    board_pack(&attempt->board),
                    ((uint64_t)1 << packed_field_bits(puzzle)) - 1,
                    first,
                    trail->moves + TRAIL_MOVES,
                    0};
  if (only_counts)
    run_with_duty(spellings, &run, ONLY_COUNT);
  else if (spellings->name_disks)
    run_with_duty(spellings, &run, CHECK_NAMED_DISKS);
  else
    run_with_duty(spellings, &run, CHECK_TOP_DISKS);

  size_t moves = (size_t)(run.trail - first);
  *text = span_after(*text, (size_t)(run.at - text->bytes));
  if (moves > 0 && !only_counts) {
    board_unpack(&attempt->board, run.word);
    trail->count += moves;
    attempt->account.legal += moves;
    if (attempt->largest_moved < packed_disks(puzzle))
      attempt->largest_moved = packed_disks(puzzle);
  }
  return (struct stride){moves, run.lines};
}
