#include "base/array.h"

#include <stdlib.h>

void *array_grow(void *elements, size_t size, size_t wanted, uint32_t *room, bool *has_failed) {
  uint64_t count = (uint64_t)wanted + wanted / 2 + 16;
  bool may_fit = !*has_failed && count <= UINT32_MAX && count <= SIZE_MAX / size;
  void *grown = may_fit ? realloc(elements, (size_t)count * size) : NULL;
  *has_failed = !grown;
  *room = grown ? (uint32_t)count : *room;
  return grown ? grown : elements;
}
