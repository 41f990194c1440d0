// The third pass: an item's shape is its tokens with holes for the numbers and names. A shape that
// repeats with two pegs in its holes is a list of moves, in any language. This finds such shapes,
// says what each hole means, and gives each move its pegs and its disk.
#ifndef HANOI_READ_SHAPES_SHAPES_H
#define HANOI_READ_SHAPES_SHAPES_H

#include "read/groups.h"

// With `binds_names`, a word in a disk's place has to be a disk's name.
void shapes_read(struct items *items, struct range range, struct groups *groups, bool binds_names);

// Makes positions of towers that are drawn in columns.
void drawings_read(struct items *items);

// If words that are no pegs take turns in two holes, this declares them in a copy of the names.
bool guess_names(struct items *items, struct groups *groups, struct names *guessed);

// The template that reads moves like this one, for --read-template.
void template_of(const struct items *items, const struct item *item,
                 char template[MOST_TEMPLATE_BYTES]);

// The rest is for shapes.c.

// pegs.c: finds the two holes of a shape that hold the pegs, or a piece and a peg.
void pegs_find(struct items *items, struct group shape);

// Reads an item by the wording of a move near it, if it has those words.
bool align_with(const struct items *items, struct item *item, const struct item *model);

// holes.c: finds the step and the disk among the further holes of a wording.
void holes_find(struct items *items, struct group wording, bool binds_names);

// The move that an item's holes state in this numbering.
hanoi_move move_in(const struct items *items, const struct item *item, struct numbering numbering);

static inline struct token row_token(const struct items *items, const struct item *row,
                                     uint32_t offset) {
  return item_token(items, row, row->tokens.first + offset);
}

static inline bool is_same_token(struct token one, struct token other) {
  return one.kind == other.kind && one.value == other.value && one.index == other.index;
}

#endif
