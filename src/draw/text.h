// The towers as lines of text.
#ifndef HANOI_DRAW_TEXT_H
#define HANOI_DRAW_TEXT_H

#include "base/buffer.h"
#include "model/puzzle.h"

#include <hanoi/draw.h>

// Calls the pegs by the puzzle's names. `look` may be NULL.
void draw_towers(struct buffer *text, const hanoi_puzzle *puzzle, const uint8_t *position,
                 const hanoi_look *look);

#endif
