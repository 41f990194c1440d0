// A game in progress, for any front end: moves, undo, redo and hints.
#ifndef HANOI_GAME_H
#define HANOI_GAME_H

#include "solve.h"

typedef struct hanoi_game hanoi_game;

// Starts at the puzzle's start. `search->context` is borrowed. O(n).
HANOI_API hanoi_status hanoi_game_new(const hanoi_puzzle *puzzle, const hanoi_search *search,
                                      hanoi_game **game, hanoi_error *error);
HANOI_API void hanoi_game_free(hanoi_game *game);

// These two take constant time. Their results belong to the game, and last until it changes.
HANOI_API const uint8_t *hanoi_game_position(const hanoi_game *game);
HANOI_API const hanoi_move *hanoi_game_moves(const hanoi_game *game, size_t *count);

// O(n).
HANOI_API bool hanoi_game_is_won(const hanoi_game *game);

// Moves the top disk of `from`, and forgets what could be redone. HANOI_NO says which rule the
// move breaks. Amortised constant time, as are undo and redo.
HANOI_API hanoi_status hanoi_game_move(hanoi_game *game, unsigned from, unsigned to,
                                       hanoi_error *error);

// False if there is nothing to undo or redo. To restart, undo everything.
HANOI_API bool hanoi_game_undo(hanoi_game *game);
HANOI_API bool hanoi_game_redo(hanoi_game *game);

// The fewest moves from here to the goal. HANOI_NO if there is no way, HANOI_TOO_LARGE past the
// budget, HANOI_STOPPED if cancelled. Costs at most one hanoi_count().
HANOI_API hanoi_status hanoi_game_distance(hanoi_game *game, char **moves, hanoi_proof *proof,
                                           hanoi_error *error);

// A move that brings the goal closer and, unless `reason` is NULL, a sentence on why. Fails as
// hanoi_game_distance() does, and with HANOI_NO once the game is won. Costs a few hanoi_solve().
HANOI_API hanoi_status hanoi_game_hint(hanoi_game *game, hanoi_move *move, char **reason,
                                       hanoi_error *error);

#endif
