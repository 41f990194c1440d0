#include "judge/numbering.h"

// From any other start than a tower, disk 0 has this many moves to show itself.
enum { MOVES_FOR_DISK_ZERO = 64 };

static void tally_add(struct tally *tally, uint32_t disks, struct label label) {
  if (label.kind != LABEL_NUMBER)
    return;
  if (tally->count++ == 0)
    tally->first = label.value;
  else if (label.value != tally->last + 1)
    tally->is_broken = true;
  tally->last = label.value;
  tally->has_zero |= label.value == 0 && !tally->has_largest;
  tally->has_largest |= label.value == disks && !tally->has_zero;
}

static void add_peg(struct evidence *evidence, unsigned pegs, struct label label) {
  if (label.kind != LABEL_NUMBER)
    return;
  evidence->has_peg_number = true;
  evidence->has_peg_zero |= label.value == 0 && !evidence->has_last_peg;
  evidence->has_last_peg |= label.value == pegs && !evidence->has_peg_zero;
}

void evidence_add(struct evidence *evidence, const hanoi_puzzle *puzzle,
                  const struct written_move *move) {
  if (move->is_damaged)
    return;
  if (evidence->moves < COUNT_OF(evidence->arities))
    evidence->arities[evidence->moves] = move->arity;
  evidence->moves++;
  add_peg(evidence, puzzle->rule.pegs, move->from);
  add_peg(evidence, puzzle->rule.pegs, move->to);
  tally_add(&evidence->disks, puzzle->disks, move->disk);
  tally_add(&evidence->lones, puzzle->disks, move->lone);
}

// Only the smallest disk can open from a tower, so there the first number tells.
static bool knows_first_disk(const struct tally *tally, bool starts_as_tower) {
  return tally->count == 0 || starts_as_tower || tally->has_zero || tally->has_largest ||
         tally->count >= MOVES_FOR_DISK_ZERO;
}

bool evidence_is_enough(const struct evidence *evidence, const hanoi_puzzle *puzzle,
                        bool starts_as_tower) {
  const struct tally *lones = &evidence->lones;
  bool knows_lones =
      lones->count == 0 || 2 * lones->count < evidence->moves ||
      (lones->is_broken ? knows_first_disk(lones, starts_as_tower) : lones->last > puzzle->disks);
  return evidence->moves >= COUNT_OF(evidence->arities) && knows_lones &&
         knows_first_disk(&evidence->disks, starts_as_tower) &&
         (!evidence->has_peg_number || evidence->has_peg_zero || evidence->has_last_peg);
}

struct numbering numbering_of(const struct evidence *evidence, const hanoi_puzzle *puzzle,
                              bool starts_as_tower, bool is_bracketed) {
  struct numbering numbering = {0};
  numbering.is_assumed =
      evidence->has_peg_number && !evidence->has_peg_zero && !evidence->has_last_peg;
  numbering.first_peg = numbering.is_assumed ? !is_bracketed : !evidence->has_peg_zero;

  // A number on only a few lines is part of a prompt or a remark.
  const struct tally *lones = &evidence->lones;
  bool counts_up =
      !lones->is_broken && (lones->first <= 1 || (lones->count > 1 && lones->last > puzzle->disks));
  numbering.lone_is_disk = 2 * lones->count > evidence->moves && !counts_up;

  const struct tally *disks = numbering.lone_is_disk ? lones : &evidence->disks;
  numbering.first_disk = !(disks->has_zero && (!starts_as_tower || disks->first == 0));

  // Of a pair and a triple, it is the pair that has lost something.
  const uint8_t *arities = evidence->arities;
  numbering.arity = arities[1] && arities[1] == arities[2] ? arities[1] : arities[0];
  if (evidence->moves == 2 && arities[1] == 3)
    numbering.arity = 3;
  return numbering;
}

static uint8_t resolve_peg(const struct numbering *numbering, const struct board *board,
                           struct label label) {
  const hanoi_puzzle *puzzle = board->puzzle;
  if (label.kind == LABEL_ON_DISK)
    return label.value - 1 < puzzle->disks ? board->position[label.value - 1] : UNKNOWN_PEG;
  uint32_t peg = label.value - (label.kind == LABEL_NUMBER ? numbering->first_peg : 0);
  return label.kind > LABEL_UNKNOWN && peg < puzzle->rule.pegs ? (uint8_t)peg : UNKNOWN_PEG;
}

static uint32_t resolve_disk(const struct numbering *numbering, struct label label) {
  if (label.kind == LABEL_ABSENT)
    return TOP_DISK;
  if (label.kind == LABEL_EXACT)
    return label.value;
  if (label.kind == LABEL_UNKNOWN || label.value == NOT_WHOLE ||
      label.value < numbering->first_disk)
    return UNKNOWN_DISK;
  return label.value + 1 - numbering->first_disk;
}

hanoi_move numbering_resolve(const struct numbering *numbering, const struct board *board,
                             const struct written_move *move) {
  bool uses_lone = numbering->lone_is_disk && !move->disk.kind;
  return (hanoi_move){resolve_disk(numbering, uses_lone ? move->lone : move->disk),
                      resolve_peg(numbering, board, move->from),
                      resolve_peg(numbering, board, move->to)};
}
