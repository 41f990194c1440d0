// Pictures of the towers.
#ifndef HANOI_DRAW_H
#define HANOI_DRAW_H

#include "solve.h"

typedef struct hanoi_look {
  bool blocks;      // Unicode blocks in place of ASCII
  bool colour;      // ANSI colours
  unsigned columns; // the room there is; by default 80
} hanoi_look;

// Draws a position as lines of text. Towers too wide for the room become a list of each peg's
// disks. HANOI_INVALID for a peg that does not exist. Linear in the text.
HANOI_API hanoi_status hanoi_draw_text(const hanoi_puzzle *puzzle, const uint8_t *position,
                                       const hanoi_look *look, char **text, hanoi_error *error);

// A disk's colour in every picture, as 0xRRGGBB. Black digits read well on all of them.
HANOI_API uint32_t hanoi_disk_colour(uint32_t disk);

#endif
