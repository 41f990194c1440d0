// Which pegs a disk may move between.
#ifndef HANOI_MODEL_RULE_H
#define HANOI_MODEL_RULE_H

#include "model/limits.h"

#include <stdbool.h>
#include <stdint.h>

struct rule {
  unsigned pegs;
  uint32_t targets[MAX_PEGS]; // bit `to` of targets[from]
};

static inline bool rule_allows(const struct rule *rule, unsigned from, unsigned to) {
  return rule->targets[from] >> to & 1;
}

static inline uint32_t all_pegs(unsigned pegs) {
  return (1U << pegs) - 1;
}

// Of three pegs, the one that is neither.
static inline uint8_t third_peg(unsigned one, unsigned other) {
  return (uint8_t)(3 - one - other);
}

// False if `name` is not classic, cyclic, adjacent or star.
bool rule_by_name(const char *name, unsigned pegs, struct rule *rule);
bool rule_is_classic(const struct rule *rule);
struct rule rule_reversed(const struct rule *rule);

// The pegs that a lone disk can get to, `from` included.
uint32_t rule_reach(const struct rule *rule, unsigned from);

// Whether swapping two pegs leaves the rule as it is.
bool rule_has_twins(const struct rule *rule, unsigned one, unsigned other);

#endif
