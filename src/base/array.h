// A growing array of any type. A failure sticks and drops the new element, so its user checks once,
// at the end.
#ifndef HANOI_BASE_ARRAY_H
#define HANOI_BASE_ARRAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define ARRAY(type)                                                                                \
  struct {                                                                                         \
    type *at; /* NOLINT(bugprone-macro-parentheses): it is a type */                               \
    uint32_t count, room;                                                                          \
    bool has_failed;                                                                               \
  }

// Whether there is room for `extra` more elements, once it has tried to make some.
#define RESERVE(array, extra)                                                                      \
  ((array).room - (array).count >= (extra) ||                                                      \
   ((array).at = array_grow((array).at, sizeof *(array).at, (size_t)(array).count + (extra),       \
                            &(array).room, &(array).has_failed),                                   \
    (array).room - (array).count >= (extra)))

#define PUSH(array, ...)                                                                           \
  do {                                                                                             \
    if (RESERVE(array, 1)) {                                                                       \
      (array).at[(array).count] = __VA_ARGS__;                                                     \
      (array).count++;                                                                             \
    }                                                                                              \
  } while (0)

// Returns the elements, which stay where they were if there is no memory.
void *array_grow(void *elements, size_t size, size_t wanted, uint32_t *room, bool *has_failed);

#endif
