// A further hole is the step if it mostly counts up, and the disk if it mostly follows the disks
// around. A word such as "disk" settles it too. Other holes are ignored.
#include "read/consistency.h"
#include "read/items/phrases.h"
#include "read/shapes/shapes.h"

// A disk's number stands within so many tokens after the pegs, and is no larger than this.
enum { REACH = 6, LARGEST_UNNAMED_DISK = 100 };

struct evidence {
  const struct items *items;
  struct rows rows;
  uint8_t disks[EVIDENCE_MOVES]; // that the pegs alone show to move
  size_t known;                  // how many rows have one
};

struct numbers {
  bool counts, varies, follows, is_small;
};

static struct numbers numbers_at(const struct evidence *evidence, uint32_t offset) {
  uint32_t values[EVIDENCE_MOVES] = {0}, count = evidence->rows.count, rises = 0, numbers = 0,
           agree = 0, small = 0;
  bool varies = false;
  for (uint32_t row = 0; row < count; row++) {
    struct token token = row_token(evidence->items, evidence->rows.at[row], offset);
    values[row] = token.kind == TOKEN_NUMBER ? token.value : NOT_WHOLE;
    numbers += token.kind == TOKEN_NUMBER;
    small += values[row] <= LARGEST_UNNAMED_DISK;
    rises += row > 0 && values[row] == values[row - 1] + 1;
    varies |= values[row] != values[0];
  }
  // A row agrees if it shares its number with most of the rows that move its disk, and no others.
  for (size_t row = 0; row < evidence->known; row++) {
    int votes = 0;
    for (size_t other = 0; other < evidence->known; other++) {
      bool has_disk = evidence->disks[other] == evidence->disks[row],
           has_value = values[other] == values[row];
      votes += (has_disk && has_value) - (has_disk != has_value);
    }
    agree += votes > 0;
  }
  bool follows = varies && evidence->known >= 3 && 4 * agree > 3 * evidence->known - 3;
  if (2 * numbers <= count)
    return (struct numbers){0};
  return (struct numbers){2 * rises >= count && (count > 2 || values[0] != NOT_WHOLE), varies,
                          follows, 2 * small > count};
}

// Convention puts the disk last before the pegs, as in "Move 2 from A to C" and "2 A C". One
// unknown word between them may be "from" in another language.
static bool is_disk_by_convention(const struct items *items, const struct item *item,
                                  uint32_t index) {
  uint32_t peg = pair_of(item).first, i = index + 1;
  i += i < peg && items->tokens.at[i].kind >= TOKEN_LETTER &&
       items->tokens.at[i].kind <= TOKEN_WORD && !items->tokens.at[i].senses &&
       !has_trait(item, TRAIT_ANCHORED);
  while (i < peg && (items->tokens.at[i].kind > TOKEN_WORD ||
                     means(items->tokens.at[i], WORD_FROM | WORD_DISK | WORD_PEG)))
    i++;
  struct token before = item_token(items, item, index - 1);
  return i >= peg && index < pair_of(item).end && !is_mark(before, "/") &&
         !(is_unknown_word(before) && (items->tokens.at[index].flags & IS_GLUED));
}

static void set_hole(struct items *items, struct group group, enum hole hole, uint32_t offset,
                     unsigned traits) {
  for (uint32_t i = group.first; i; i = items->all.at[i].next) {
    struct item *item = &items->all.at[i];
    uint32_t index = item->tokens.first + offset;
    if (item_token(items, item, index).kind != TOKEN_NUMBER)
      continue;
    if (item->holes[HOLE_STEP] == index)
      item->holes[HOLE_STEP] = item->step = 0;
    item->holes[hole] = index;
    item->traits |= traits;
    tone_read(items, item);
  }
}

// One unknown word in every row only describes the disk, as "superior" does.
static void drop_constant_word(struct items *items, struct group group, const struct rows *rows) {
  struct token word = hole_token(items, rows->at[0], HOLE_DISK);
  for (uint32_t row = 0; row < rows->count; row++)
    if (word.kind != TOKEN_WORD || means(word, WORD_SIZE | WORD_CARDINAL) ||
        !is_same_token(word, hole_token(items, rows->at[row], HOLE_DISK)))
      return;
  for (uint32_t i = group.first; i && rows->count > 1; i = items->all.at[i].next)
    if (is_same_token(word, hole_token(items, &items->all.at[i], HOLE_DISK)))
      items->all.at[i].holes[HOLE_DISK] = 0;
}

static void follow_disks(struct evidence *evidence) {
  hanoi_move moves[EVIDENCE_MOVES];
  for (uint32_t row = 0; row < evidence->rows.count; row++) {
    moves[row] = move_in(evidence->items, evidence->rows.at[row], evidence->rows.at[0]->numbering);
    moves[row].disk = TOP_DISK;
  }
  evidence->known =
      count_consistent(evidence->items->names, moves, evidence->rows.count, evidence->disks);
}

// Some programs give the largest disk the smallest number. Then a whole tower's moves are
// consistent only with the sizes turned over.
static bool counts_from_largest(const struct evidence *evidence) {
  hanoi_move moves[EVIDENCE_MOVES];
  const struct rows *rows = &evidence->rows;
  for (uint32_t row = 0; row < rows->count; row++) {
    struct token disk = hole_token(evidence->items, rows->at[row], HOLE_DISK);
    moves[row] = move_in(evidence->items, rows->at[row], rows->at[0]->numbering);
    moves[row].disk = LARGEST_UNNAMED_DISK - disk.value;
    if (disk.kind != TOKEN_NUMBER || disk.value >= LARGEST_UNNAMED_DISK ||
        (row == 1 && moves[1].disk != moves[0].disk + 1) ||
        (row == 2 && moves[2].disk != moves[0].disk))
      return false;
  }
  return rows->count >= 3 && !evidence->items->names->relative &&
         count_consistent(evidence->items->names, moves, rows->count, NULL) == rows->count;
}

void holes_find(struct items *items, struct group group, bool binds_names) {
  struct evidence evidence = {.items = items, .rows = group_rows(items, group)};
  const struct item *item = evidence.rows.at[0];
  if (item->notation != NOTATION_LINES)
    return;
  if (!binds_names)
    drop_constant_word(items, group, &evidence.rows);
  bool needs_disk = !item->holes[HOLE_DISK] && items->names->has_sizes;
  bool needs_step = !has_trait(item, TRAIT_OWN_STEP);
  uint32_t best = 0, best_claim = 0;
  for (uint32_t i = item->tokens.first;
       (needs_disk || needs_step) && i < pair_of(item).end + REACH && i < item->tokens.end; i++) {
    if (items->tokens.at[i].kind != TOKEN_NUMBER || i == item->holes[HOLE_DISK] ||
        i == item->holes[HOLE_FROM] || i == item->holes[HOLE_TO] ||
        (i == item->holes[HOLE_STEP] && (!needs_step || group.count == 1)))
      continue;
    if (needs_disk && !evidence.known)
      follow_disks(&evidence);
    struct numbers numbers = numbers_at(&evidence, i - item->tokens.first);
    // A program may print the same disk every time. But 1 may count the disks, and a label has a
    // colon.
    bool is_stuck = items->tokens.at[i].value > 1 && i + 1 < pair_of(item).first &&
                    items->tokens.at[i + 1].kind <= TOKEN_WORD &&
                    items->tokens.at[i + 1].kind != TOKEN_NUMBER;
    bool is_conventional = is_disk_by_convention(items, item, i) && numbers.is_small &&
                           (numbers.varies || group.count == 1 || is_stuck);
    // Too few moves show no habit, so a number that opens as a disk would is taken for one.
    numbers.follows |=
        group.count <= 4 && numbers.varies && numbers.is_small && items->tokens.at[i].value == 1;
    if (needs_step && numbers.counts) {
      set_hole(items, group, HOLE_STEP, i - item->tokens.first, 0);
      needs_step = false;
      continue;
    }
    uint32_t claim = numbers.counts && group.count > 3 ? 0 : 2U * numbers.follows + is_conventional;
    if (claim > 0 && claim >= best_claim) {
      best = i;
      best_claim = claim;
    }
  }
  if (needs_disk && best)
    set_hole(items, group, HOLE_DISK, best - item->tokens.first, best_claim == 2 ? TRAIT_GUESS : 0);
  if (counts_from_largest(&evidence))
    set_hole(items, group, HOLE_DISK, item->holes[HOLE_DISK] - item->tokens.first, TRAIT_GUESS);
}
