#include "judge/spellings.h"

#include "base/pages.h"
#include "referee/packed.h"

#include <stdalign.h>

enum { MAX_WORDS_SPELT = 12, MAX_BYTES = 8 * MAX_WORDS_SPELT };
enum { SLOT_BITS = 9, SLOTS = 1 << SLOT_BITS, SHELVES = 16 };

// Two cache lines; a spelling of up to 40 bytes needs only the first.
struct spelling {
  alignas(64) struct packed_move packed;
  uint16_t step; // 0 in a free slot, since no move stays on its peg
  uint8_t from_bit, to_bit;
  uint64_t words[MAX_WORDS_SPELT];
};

// A hash table of the spellings of one size, so that a match on it need not check the size.
//
// Nor need it check that a slot is in use. A free slot's words are zero, and zeros hash to slot 0,
// which holds other words and is never used.
struct shelf {
  size_t size, lines; // bytes, and line ends among them
  size_t count;
  uint16_t used[SLOTS / 2];
};

struct spellings {
  struct spelling slots[SHELVES][SLOTS];
  struct shelf shelves[SHELVES];
  size_t shelf_count;
  uint64_t signature;
  char last_byte; // of every spelling: a line end or a closing bracket
  bool name_disks;
};

enum { SPELLINGS_BYTES = (sizeof(struct spellings) / PAGE_BYTES + 1) * PAGE_BYTES };

enum { ROUND = 4 }; // moves between two looks at the end of a run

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
  for (size_t i = 0; i < spellings->shelf_count; i++)
    for (struct shelf *shelf = &spellings->shelves[i]; shelf->count > 0; shelf->count--)
      spellings->slots[i][shelf->used[shelf->count - 1]] = (struct spelling){0};
  spellings->shelf_count = 0;
}

// A text of `size` bytes as `count` words, and its slot. The last word overlaps the one before it,
// so only a text shorter than a word needs a mask; for that, a whole word must be readable.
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

ALWAYS_INLINE bool has_words(const struct spelling *spelling, size_t count, const uint64_t *words) {
#pragma GCC unroll 12
  for (size_t i = 0; i < count; i++)
    if (__builtin_expect(spelling->words[i] != words[i], false))
      return false;
  return true;
}

// The text's slot, or the free one where it belongs.
static size_t look_up(const struct spelling *slots, const char *text, size_t size,
                      uint64_t *words) {
  size_t count = (size + 7) / 8;
  size_t slot = load(text, size, count, words);
  while (slot == 0 || (slots[slot].step && !has_words(&slots[slot], count, words)))
    slot = (slot + 1) % SLOTS;
  return slot;
}

// SHELVES if there is no room for another.
static size_t shelf_for(struct spellings *spellings, size_t size, size_t lines) {
  size_t i = 0;
  while (i < spellings->shelf_count &&
         (spellings->shelves[i].size != size || spellings->shelves[i].lines != lines))
    i++;
  if (i == spellings->shelf_count && i < SHELVES) {
    spellings->shelves[i].size = size;
    spellings->shelves[i].lines = lines;
    spellings->slots[i][0].words[0] = 2; // with zeros after it, this never hashes to 0
    spellings->shelf_count++;
  }
  return i;
}

void spellings_learn(struct spellings *spellings, const hanoi_puzzle *puzzle, struct span text,
                     hanoi_move move, uint64_t lines) {
  char last_byte = text.bytes[text.size - 1];
  bool names_disk = move.disk != TOP_DISK;
  bool is_possible = move.disk <= packed_disks(puzzle) && move.from != UNKNOWN_PEG &&
                     move.to != UNKNOWN_PEG && rule_allows(&puzzle->rule, move.from, move.to);
  bool is_findable = text.size <= MAX_BYTES && strchr("\n])}", last_byte) &&
                     !memchr(text.bytes, last_byte, text.size - 1);
  bool is_like_others = spellings->shelf_count == 0 ||
                        (last_byte == spellings->last_byte && names_disk == spellings->name_disks);
  size_t index = is_possible && is_findable && is_like_others
                     ? shelf_for(spellings, text.size, (size_t)lines)
                     : SHELVES;
  if (index == SHELVES || spellings->shelves[index].count == SLOTS / 2)
    return;
  struct spelling learnt = {.packed =
                                names_disk ? packed_move_of(puzzle, move) : (struct packed_move){0},
                            .step = trail_step(move.from, move.to),
                            .from_bit = (uint8_t)(move.from * packed_field_bits(puzzle)),
                            .to_bit = (uint8_t)(move.to * packed_field_bits(puzzle))};
  char padded[MAX_BYTES] = {0};
  size_t slot = look_up(spellings->slots[index], memcpy(padded, text.bytes, text.size), text.size,
                        learnt.words);
  if (spellings->slots[index][slot].step)
    return;
  struct shelf *shelf = &spellings->shelves[index];
  shelf->used[shelf->count++] = (uint16_t)slot;
  spellings->slots[index][slot] = learnt;
  spellings->last_byte = last_byte;
  spellings->name_disks = names_disk;
}

ALWAYS_INLINE bool make_move(struct run *run, const struct spelling *spelling, enum duty duty) {
  if (duty == CHECK_NAMED_DISKS && !packed_move(&run->word, spelling->packed))
    return false;
  if (duty == CHECK_TOP_DISKS &&
      !packed_move_top(&run->word, spelling->from_bit, spelling->to_bit, run->field))
    return false;
  if (duty != ONLY_COUNT)
    *run->trail = spelling->step;
  run->trail++;
  return true;
}

// Guessing that each spelling is as long as the last lets the processor work on several at once:
// no address waits for a search for the end of a line.
ALWAYS_INLINE void run_alike(const struct spelling *slots, struct run *shared, size_t size,
                             size_t count, enum duty duty) {
  struct run run = *shared;
  size_t readable = run.end - run.at < 8 ? 0 : (size_t)(run.end - run.at - 8) / size;
  size_t room = (size_t)(run.trail_end - run.trail);
  const uint16_t *last = run.trail + (readable < room ? readable : room) / ROUND * ROUND;
  for (bool goes_on = true; goes_on && run.trail < last;) {
    __builtin_prefetch(run.at + 2048);
    if (count > 2)
      __builtin_prefetch(run.at + 2048 + 64);
#pragma GCC unroll 4
    for (int i = 0; goes_on && i < ROUND; i++) {
      uint64_t words[MAX_WORDS_SPELT];
      const struct spelling *spelling = &slots[load(run.at, size, count, words)];
      goes_on = __builtin_expect(
          has_words(spelling, count, words) && make_move(&run, spelling, duty), true);
      if (goes_on)
        run.at += size;
    }
  }
  *shared = run;
}

// The shortest spellings are bound by the processor's loads, so their loop gets all the registers.
__attribute__((noinline)) static void run_short_alike(const struct spelling *slots, struct run *run,
                                                      size_t size) {
  run_alike(slots, run, size, 2, CHECK_NAMED_DISKS);
}

// Finds the spelling that comes next the slow way, and its shelf.
static const struct spelling *find_next(const struct spellings *spellings, const struct run *run,
                                        size_t *shelf) {
  size_t readable = (size_t)(run->end - run->at);
  const char *last = readable < 8 ? NULL
                                  : memchr(run->at, spellings->last_byte,
                                           readable < MAX_BYTES ? readable : MAX_BYTES);
  for (*shelf = 0; last && *shelf < spellings->shelf_count; ++*shelf) {
    size_t size = spellings->shelves[*shelf].size;
    uint64_t words[MAX_WORDS_SPELT];
    if (run->at + size != last + 1)
      continue;
    const struct spelling *slots = spellings->slots[*shelf];
    const struct spelling *spelling = &slots[look_up(slots, run->at, size, words)];
    if (spelling->step)
      return spelling;
  }
  return NULL;
}

ALWAYS_INLINE void run_with_duty(const struct spellings *spellings, struct run *run,
                                 enum duty duty) {
  while (run->trail < run->trail_end) {
    size_t shelf;
    const uint16_t *first = run->trail;
    const struct spelling *spelling = find_next(spellings, run, &shelf);
    if (!spelling || !make_move(run, spelling, duty))
      return;
    const struct spelling *slots = spellings->slots[shelf];
    size_t size = spellings->shelves[shelf].size;
    run->at += size;
    switch ((size + 7) / 8) { // a constant count unrolls the loops over words
    case 1:
      run_alike(slots, run, size, 1, duty);
      break;
    case 2:
      if (duty == CHECK_NAMED_DISKS)
        run_short_alike(slots, run, size);
      else
        run_alike(slots, run, size, 2, duty);
      break;
    case 3:
      run_alike(slots, run, size, 3, duty);
      break;
    case 4:
      run_alike(slots, run, size, 4, duty);
      break;
    case 5:
      run_alike(slots, run, size, 5, duty);
      break;
    default:
      break;
    }
    run->lines += (size_t)(run->trail - first) * spellings->shelves[shelf].lines;
  }
}

struct stride spellings_read(struct spellings *spellings, struct attempt *attempt,
                             struct span *text) {
  const hanoi_puzzle *puzzle = attempt->board.puzzle;
  struct trail *trail = &attempt->trail;
  if (spellings->shelf_count == 0)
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
