// Referees a batch of coded moves on the packed board. attempt_play() is its plain twin, and makes
// the moves that the packed board cannot.
#include "judge/attempt.h"
#include "referee/packed.h"

#include <stdlib.h>

enum { RUN_MOVES = 4096 };

// The first bits of the fields of a move that names no disk. They are equal if it is not allowed.
struct packed_pegs {
  uint8_t from, to;
};

struct packed_tables {
  struct packed_pegs unnamed[MAX_PEGS * MAX_PEGS];
  // These are the halves of a packed move. One that cannot be packed finds every disk in its way.
  uint64_t *flips, *clears;
  uint64_t words[];
};

static struct packed_tables *tables_of(const hanoi_puzzle *puzzle) {
  unsigned pegs = puzzle->rule.pegs;
  unsigned bits = packed_field_bits(puzzle);
  struct packed_tables *tables =
      calloc(1, sizeof *tables + 2 * code_count(pegs) * sizeof(uint64_t));
  if (!tables)
    return NULL;
  tables->flips = tables->words;
  tables->clears = tables->words + code_count(pegs);
  for (size_t code = 0; code < code_count(pegs); code++) {
    hanoi_move move = move_of(pegs, (move_code)code);
    bool is_allowed = move.from != move.to && rule_allows(&puzzle->rule, move.from, move.to);
    bool is_packed = is_allowed && move.disk != TOP_DISK && move.disk <= packed_disks(puzzle);
    struct packed_move packed =
        is_packed ? packed_move_of(puzzle, move) : (struct packed_move){0, UINT64_MAX};
    tables->flips[code] = packed.flip;
    tables->clears[code] = packed.clear;
    if (move.disk == TOP_DISK)
      tables->unnamed[code] = (struct packed_pegs){
          (uint8_t)(move.from * bits), (uint8_t)((is_allowed ? move.to : move.from) * bits)};
  }
  return tables;
}

// Each of these two returns how many moves it has made, and writes their codes with their disks.
static size_t play_named(uint64_t *board, const struct packed_tables *tables,
                         const move_code *codes, size_t count, move_code *made) {
  enum { ROUND = 16 };
  const uint64_t *flips = tables->flips;
  const uint64_t *clears = tables->clears;
  uint64_t word = *board;
  size_t i = 0;
  // A round has no branch. One that fails is played again, a move at a time.
  for (; i + ROUND <= count; i += ROUND) {
    uint64_t after = word;
    uint64_t in_the_way = 0;
#pragma GCC unroll 16
    for (size_t j = i; j < i + ROUND; j++) {
      after ^= flips[codes[j]];
      in_the_way |= after & clears[codes[j]];
    }
    if (in_the_way)
      break;
    word = after;
  }
  while (i < count && packed_move(&word, (struct packed_move){flips[codes[i]], clears[codes[i]]}))
    i++;
  memcpy(made, codes, i * sizeof *codes);
  *board = word;
  return i;
}

static size_t play_unnamed(uint64_t *board, const struct packed_tables *tables,
                           const hanoi_puzzle *puzzle, const move_code *codes, size_t count,
                           move_code *made) {
  uint64_t word = *board;
  uint64_t field = ((uint64_t)1 << packed_field_bits(puzzle)) - 1;
  unsigned codes_per_disk = puzzle->rule.pegs * puzzle->rule.pegs;
  size_t i = 0;
  for (; i < count && codes[i] < codes_per_disk; i++) {
    struct packed_pegs pegs = tables->unnamed[codes[i]];
    uint32_t disk = pegs.from == pegs.to ? 0 : packed_move_top(&word, pegs.from, pegs.to, field);
    if (disk == 0)
      break;
    made[i] = (move_code)(codes[i] + disk * codes_per_disk);
  }
  *board = word;
  return i;
}

// A fixed number of lanes lets the compiler use vectors.
static uint32_t largest_disk_among(const move_code *codes, size_t count, unsigned pegs) {
  enum { LANES = 32 };
  move_code lanes[LANES] = {0};
  size_t i = 0;
  for (; i + LANES <= count; i += LANES)
    for (size_t j = 0; j < LANES; j++)
      lanes[j] = codes[i + j] > lanes[j] ? codes[i + j] : lanes[j];
  move_code largest = 0;
  for (size_t j = 0; j < (i > 0 ? LANES : 0); j++)
    largest = lanes[j] > largest ? lanes[j] : largest;
  for (; i < count; i++)
    largest = codes[i] > largest ? codes[i] : largest;
  return move_of(pegs, largest).disk;
}

static size_t play_packed(struct attempt *attempt, const move_code *codes, size_t count) {
  struct table_top *live = attempt->live;
  const hanoi_puzzle *puzzle = attempt->own.board.puzzle;
  struct trail *trail = &attempt->trail;
  bool is_own = live == &attempt->own;
  move_code unwanted[RUN_MOVES];
  if (attempt->rules.keeps_moves || attempt->rules.keeps_going)
    return 0;
  if (!attempt->packed_tables)
    attempt->packed_tables = tables_of(puzzle);
  if (!attempt->packed_tables || puzzle->disks == 0 || attempt->play.ceiling)
    return 0;
  size_t room = is_own ? TRAIL_MOVES - trail->count : RUN_MOVES;
  move_code *made = is_own ? trail->moves + trail->count : unwanted;
  uint64_t word = board_pack(&live->board);
  count = count < room ? count : room;
  count = move_of(puzzle->rule.pegs, *codes).disk == TOP_DISK
              ? play_unnamed(&word, attempt->packed_tables, puzzle, codes, count, made)
              : play_named(&word, attempt->packed_tables, codes, count, made);
  board_unpack(&live->board, word);
  bool has_moved_all = live->largest_moved >= packed_disks(live->board.puzzle);
  uint32_t largest = has_moved_all ? 0 : largest_disk_among(made, count, puzzle->rule.pegs);
  live->largest_moved = largest > live->largest_moved ? largest : live->largest_moved;
  attempt_note_height(attempt, count > 0 && *made == *codes ? largest : 0);
  trail->count += is_own ? count : 0;
  attempt->play.legal += is_own ? count : 0;
  return count;
}

size_t attempt_play_codes(struct attempt *attempt, const move_code *codes, size_t count) {
  unsigned pegs = attempt->own.board.puzzle->rule.pegs;
  if (!attempt->live && !attempt->rules.keeps_going) {
    attempt_note_height(attempt, largest_disk_among(codes, count, pegs));
    return count;
  }
  for (size_t done = 0; done < count;) {
    size_t played = play_packed(attempt, codes + done, count - done);
    struct stated_move next = {.move = move_of(pegs, codes[done])};
    if (played == 0 && !attempt_allows(attempt, &next))
      return done;
    if (played == 0)
      attempt_play(attempt, &next);
    done += played ? played : 1;
  }
  return count;
}
