#include "model/rule.h"

#include <strings.h>

static bool classic(unsigned from, unsigned to, unsigned pegs) {
  (void)pegs;
  return from != to;
}

static bool cyclic(unsigned from, unsigned to, unsigned pegs) {
  return to == (from + 1) % pegs;
}

static bool adjacent(unsigned from, unsigned to, unsigned pegs) {
  (void)pegs;
  return to == from + 1 || from == to + 1;
}

static bool star(unsigned from, unsigned to, unsigned pegs) {
  (void)pegs;
  return (from == 0) != (to == 0);
}

static const struct {
  const char *name;
  bool (*allows)(unsigned from, unsigned to, unsigned pegs);
} named_rules[] = {
    {"classic", classic}, {"cyclic", cyclic}, {"adjacent", adjacent}, {"star", star}};

bool rule_by_name(const char *name, unsigned pegs, struct rule *rule) {
  for (unsigned i = 0; i < sizeof named_rules / sizeof *named_rules; i++) {
    if (strcasecmp(name, named_rules[i].name) != 0)
      continue;
    *rule = (struct rule){.pegs = pegs};
    for (unsigned from = 0; from < pegs; from++)
      for (unsigned to = 0; to < pegs; to++)
        rule->targets[from] |= (uint32_t)named_rules[i].allows(from, to, pegs) << to;
    return true;
  }
  return false;
}

bool rule_is_classic(const struct rule *rule) {
  for (unsigned peg = 0; peg < rule->pegs; peg++)
    if ((rule->targets[peg] | 1U << peg) != all_pegs(rule->pegs))
      return false;
  return true;
}

struct rule rule_reversed(const struct rule *rule) {
  struct rule reversed = {.pegs = rule->pegs};
  for (unsigned from = 0; from < rule->pegs; from++)
    for (unsigned to = 0; to < rule->pegs; to++)
      reversed.targets[to] |= (uint32_t)rule_allows(rule, from, to) << from;
  return reversed;
}

uint32_t rule_reach(const struct rule *rule, unsigned from) {
  uint32_t reached = 1U << from;
  for (uint32_t before = 0; reached != before;) {
    before = reached;
    for (unsigned peg = 0; peg < rule->pegs; peg++)
      if (reached >> peg & 1)
        reached |= rule->targets[peg];
  }
  return reached;
}

bool rule_has_twins(const struct rule *rule, unsigned one, unsigned other) {
  for (unsigned peg = 0; peg < rule->pegs; peg++) {
    if (peg == one || peg == other)
      continue;
    if (rule_allows(rule, peg, one) != rule_allows(rule, peg, other) ||
        rule_allows(rule, one, peg) != rule_allows(rule, other, peg))
      return false;
  }
  return rule_allows(rule, one, other) == rule_allows(rule, other, one);
}
