#include "read/items/lexicon.h"

#include "base/error.h"
#include "base/hash.h"

static const struct {
  senses senses;
  const char *words;
} rows[] = {
    {WORD_DISK, "disk disc ring plate scheibe disque disco schijf диск кольцо"},
    {WORD_GROUP | WORD_COUNTED, "disks discs rings plates scheiben disques discos dischi дисков"},
    {WORD_GROUP, "all both everything them hanoi toh subtower substack solve solving"},
    {WORD_PEG, "peg rod pole post needle pin pillar column spindle stick stab turm tour torre"},
    {WORD_PEG | WORD_TOWER, "tower stack pile"},
    {WORD_STEP, "step turn round schritt zug paso passo étape шаг ход"},
    {WORD_COUNTED, "moves steps pegs rods towers times total seconds ms lines"},
    {WORD_NUMBER, "number no nr num id index idx size"},
    {WORD_MOVE | WORD_VERB, "move"},
    {WORD_MOVE, "action"},
    {WORD_VERB, "put place transfer shift bring carry drop slide send go return relocate push take "
                "pick lift remove grab pop play"},
    {WORD_UNDO, "undo redo repeat reverse swap revert skip omit delete replace"},
    {WORD_FROM, "from off von desde depuis van från fra od dari từ из с от з"},
    {WORD_TO, "to onto into towards toward nach"},
    {WORD_ON, "on onto upon atop"},
    {WORD_USING, "using via through uses use"},
    {WORD_FILLER, "the a an we i you it its will shall must need lets please just top topmost "
                  "single simply directly straight over up back of empty action so remaining "
                  "goes go moves moved moving ill"},
    {WORD_THEN, "then next finally now first lastly last afterwards afterward also again "
                "subsequently second third additionally after"},
    {WORD_AND, "and"},
    {WORD_OR, "or either oder ou"},
    {WORD_WITH, "with together along plus"},
    {WORD_TALK, "this these those which where why how what note notice when whether means key "
                "check checking is are was were because since if unless might could would may "
                "maybe perhaps suppose try consider imagine can cannot example instance eg than "
                "instead allows allowing frees freeing enables here only"},
    {WORD_STATE, "is are state states position configuration status holds hold has have contains "
                 "contain remains remain stays sits lies empty free leaving leaves"},
    {WORD_EMPTY, "empty none nil nothing null leer vide vacio vacío vazio vazia"},
    {WORD_END_OF_STACK, "top bottom base"},
    {WORD_NOT, "not never cannot cant dont avoid refuse failed nicht nie"},
    {WORD_VETO, "no illegal invalid wrong incorrect undo undone cancel cancelled ignore skip "
                "skipped mistake oops impossible forbidden twice thrice times repeat repeated "
                "reverse actually wait correction"},
    {WORD_TASK, "goal subgoal objective task problem puzzle aim initial start starting before "
                "target setup phase part stage result summary"},
    {WORD_DEFINES, "def function void fn func procedure public private static int class import"},
};

// Within a row the indexes count up from 0, and a bar parts the words of one index.
static const struct {
  senses senses;
  const char *words;
} indexed_rows[] = {
    {WORD_CARDINAL, "zero one two three four five six seven eight nine ten eleven twelve"},
    {WORD_ORDINAL, "first second third fourth fifth sixth seventh eighth"},
    {WORD_SIZE, "smallest medium|middle largest|biggest small|little large|big"},
    {WORD_SIDE, "left|leftmost middle|center|centre|mid right|rightmost"},
    {WORD_ROLE,
     "source|origen|origem|origine|src|sour|origin|orig|start|starting|initial|init|beg|begin|"
     "beginning "
     "auxiliary|auxiliar|auxiliaire|auxillary|auxilary|aux|spare|helper|help|temp|tmp|temporary|"
     "intermediate|inter|buffer|via|extra|work|storage "
     "destination|destino|destinazione|dest|dst|des|target|tgt|end|goal|final|finish"},
};

// Enters the word at `*at`, and moves to the separator after it.
static struct meaning *enter(struct lexicon *lexicon, const char **at) {
  uint64_t hash = HASH_SEED;
  while (**at && **at != ' ' && **at != '|') {
    uint32_t code = (uint8_t) * *at;
    *at += code < 0x80 ? 1 : utf8_decode(*at, strlen(*at), &code);
    hash = hash_step(hash, code);
  }
  struct meaning *meaning = &lexicon->slots[lexicon_find(lexicon, hash) - lexicon->slots];
  meaning->hash = hash;
  return meaning;
}

void lexicon_add(struct lexicon *lexicon, senses added, const char *words) {
  for (const char *at = words; *at; at += *at != '\0')
    enter(lexicon, &at)->senses |= added;
}

void lexicon_add_peg(struct lexicon *lexicon, uint8_t peg, const char *words) {
  for (const char *at = words; *at; at += *at != '\0') {
    struct meaning *meaning = enter(lexicon, &at);
    *meaning = (struct meaning){.hash = meaning->hash, .index = peg, .is_peg = true};
  }
}

void lexicon_init(struct lexicon *lexicon) {
  for (size_t i = 0; i < COUNT_OF(rows); i++)
    lexicon_add(lexicon, rows[i].senses, rows[i].words);
  for (size_t i = 0; i < COUNT_OF(indexed_rows); i++) {
    uint8_t index = 0;
    for (const char *at = indexed_rows[i].words; *at; at += *at != '\0') {
      struct meaning *meaning = enter(lexicon, &at);
      meaning->senses |= indexed_rows[i].senses;
      meaning->index = index;
      index = (uint8_t)(index + (*at == ' '));
    }
  }
}
