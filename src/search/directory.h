// Finds the page or tile that holds the positions with a given key.
#ifndef HANOI_SEARCH_DIRECTORY_H
#define HANOI_SEARCH_DIRECTORY_H

#include "base/hash.h"
#include "search/budget.h"

struct directory_entry {
  uint64_t key;
  void *value; // NULL in a free slot
};

struct directory {
  struct directory_entry *entries;
  size_t slots, count; // `slots` is 0 or a power of two
};

static inline struct directory_entry *directory_home(const struct directory *directory,
                                                     uint64_t key) {
  return &directory->entries[hash_word(key) & (directory->slots - 1)];
}

// The key's entry, or the free slot where it belongs. The directory must have slots.
static inline struct directory_entry *directory_slot(const struct directory *directory,
                                                     uint64_t key) {
  struct directory_entry *entry = directory_home(directory, key);
  while (entry->value && entry->key != key)
    if (++entry == directory->entries + directory->slots)
      entry = directory->entries;
  return entry;
}

static inline void *directory_find(const struct directory *directory, uint64_t key) {
  return directory->slots ? directory_slot(directory, key)->value : NULL;
}

// The key must be new.
bool directory_add(struct directory *directory, struct budget *budget, uint64_t key, void *value);
void directory_free(struct directory *directory, struct budget *budget);

#endif
