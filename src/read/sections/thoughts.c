// How each family of models marks its thoughts.
#include "read/sections/sections.h"

// The marks are in lower case, and each opens with '<', '[' or '◁'. Any closing mark ends a
// thought.
static const struct {
  const char *open, *close;
} families[] = {
    {"<think>", "</think>"}, // DeepSeek, Qwen, GLM, Phi and many more
    {"<thinking>", "</thinking>"},
    {"<thought>", "</thought>"},
    {"<reasoning>", "</reasoning>"},
    {"<scratchpad>", "</scratchpad>"},
    {"<scratch_pad>", "</scratch_pad>"},
    {"<analysis>", "</analysis>"},
    {"<start_working_out>", "<end_working_out>"},
    {"[think]", "[/think]"},                        // Magistral
    {"<|channel|>analysis", "<|channel|>final"},    // gpt-oss
    {"<seed:think>", "</seed:think>"},              // Seed
    {"<|channel>thought", "<channel|>"},            // Gemma
    {"<unused94>", "<unused95>"},                   // MedGemma
    {"<|start_thinking|>", "<|end_thinking|>"},     // Command
    {"◁think▷", "◁/think▷"},                        // Kimi
    {"<|begin_of_thought|>", "<|end_of_thought|>"}, // OpenThinker
    {"<|inner_prefix|>", "<|inner_suffix|>"},       // Apertus
    {"<|think|>", "<|content|>"},                   // Solar
    {"<mm:think>", "</mm:think>"},                  // MiniMax
    {"<longcat_think>", "</longcat_think>"},        // LongCat
    {NULL, "[begin final response]"},               // Apriel
};

struct thought_mark thought_mark_at(struct span text, size_t at) {
  for (size_t i = 0; i < COUNT_OF(families); i++) {
    if (families[i].open && has_text_at(text, at, families[i].open))
      return (struct thought_mark){strlen(families[i].open), families[i].open};
    if (has_text_at(text, at, families[i].close))
      return (struct thought_mark){strlen(families[i].close), NULL};
  }
  return (struct thought_mark){0};
}
