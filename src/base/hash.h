// Hashes for open-addressed tables.
#ifndef HANOI_BASE_HASH_H
#define HANOI_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

static inline uint64_t hash_word(uint64_t word) {
  word = (word ^ word >> 31) * 0x9E3779B97F4A7C15U;
  word = (word ^ word >> 29) * 0xBF58476D1CE4E5B9U;
  return word ^ word >> 32;
}

#define HASH_SEED 0xCBF29CE484222325U

// FNV-1a: start from HASH_SEED.
static inline uint64_t hash_step(uint64_t hash, uint64_t value) {
  return (hash ^ value) * 0x100000001B3U;
}

static inline uint64_t hash_bytes(const void *bytes, size_t size) {
  uint64_t hash = HASH_SEED;
  for (size_t i = 0; i < size; i++)
    hash = hash_step(hash, ((const uint8_t *)bytes)[i]);
  return hash_word(hash);
}

#endif
