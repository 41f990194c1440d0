"""Makes right answers in every notation, and then damages them or dresses them up.

What is legal is decided here, and never by the product.
"""

import json
from dataclasses import dataclass, replace

LINES = [
    "Move disk {d} from {f} to {t}",
    "Move disk {d} from peg {f} to peg {t}.",
    "{n}. Move disk {d} from {f} to {t}",
    "{n}. **Move disk {d}** from Peg {f} to Peg {t}.",
    "Step {n}: move disk #{d} from rod {f} to rod {t}",
    "Move {n}: disk {d} from {f} to {t}",
    "- Disk {d}: {f} → {t}",
    "* Move disk {d} to {t} from {f}",
    "{n}) {f}->{t}",
    "{f} -> {t}",
    "{f} -> {t} (disk {d})",
    "{f} {t}",
    "{d} {f} {t}",
    "{n},{d},{f},{t}",
    "Move the top disk from tower {f} to tower {t}",
    "Take disk {d} off peg {f} and put it on peg {t}",
    "Move disk {d} to peg {t}",
    "Scheibe {d} von Stab {f} nach Stab {t} legen",
    "Déplacer le disque {d} de {f} à {t}",
    "円盤{d}を{f}から{t}へ移動",
    "move({d}, {f}, {t})",
    "Step {n}: [{d}, {f}, {t}]",
    "disk={d} from={f} to={t}",
    '{{"disk": {d}, "from": "{f}", "to": "{t}"}}',
    '{{"name": "move_disk", "arguments": {{"from": "{f}", "to": "{t}"}}}}',
    "Disk: {d}\nFrom: {f}\nTo: {t}",
]


@dataclass(frozen=True)
class Notation:
    item: str
    head: str = ""
    joint: str = "\n"
    tail: str = ""
    names: tuple = ("ABC", "123", "012", ("left", "middle", "right"))


NOTATIONS = [
    *map(Notation, LINES),
    Notation("{f}{t}", names=("ABC",)),
    Notation("(move d{d} {f} {t})", names=(("a", "b", "c"),)),
    Notation("{f}->{t}", joint=", "),
    Notation("Move disk {d} from {f} to {t}.", joint=" "),
    Notation("| {n} | {d} | {f} | {t} |", "| Step | Disk | From | To |\n|---|---|---|---|\n"),
    Notation("| {n} | Disk {d}: {f} → {t} |", "| # | Move |\n|---|---|\n"),
    Notation("{n},{d},{f},{t}", "move,disk,from,to\n"),
    Notation("{t};{f}", "to;from\n"),
    Notation("[{d}, {f}, {t}]", "moves = [", ", ", "]", names=("012",)),
    Notation("  [{d}, {f}, {t}]", "[\n", ",\n", "\n]", names=("012",)),
    Notation('("{f}", "{t}")', "[", ", ", "]"),
    Notation('"{f} -> {t}"', "[", ", ", "]"),
    Notation('  {{"from": "{f}", "to": "{t}"}}', '{"moves": [\n', ",\n", "\n]}"),
    Notation("{position}", names=("ABC",)),
    Notation("{n}. Move disk {d} from {f} to {t}: {position}"),
]

# Ways to put one more move that differ from the list's own.
OTHER_WORDINGS = [
    "Move disk {d} from {f} to {t} because it fits there",
    "Then move disk {d} from {f} to {t}.",
    "Now I move disk {d} from peg {f} to peg {t}, which frees the next one.",
    "Next, disk {d} goes from {f} to {t}.",
    "We also need to move disk {d} from {f} to {t} before going on.",
    "After that, shift the top disk of peg {f} onto peg {t}.",
    "Disk {d} is moved from {f} to {t}",
    "Put disk {d} on peg {t}, taking it from peg {f}.",
    "**Move disk {d} from {f} to {t}**",
    "- move disk {d}: {f} to {t} (this is fine)",
    "(and {f} -> {t})",
    "{f} -> {t} is next",
    "{f} => {t}!",
    "[{d}, {f}, {t}]",
    "({f}, {t})",
    '{{"from": "{f}", "to": "{t}"}}',
    "| {d} | {f} | {t} |",
    "move({d}, {f}, {t})",
    "Mueve el disco {d} de {f} a {t}",
    "Move disk {d} from {f} to {t} or wherever it fits",
    "Move disk {d} from peg {f}",
]
# Talk of a move is no move outside the list, or between steps whose numbers run on.
TALK = [
    "It is now time to move disk {d} from {f} to {t}.",
    "This takes disk {d} from {f} to {t}",
    "Note that disk {d} goes from peg {f} to peg {t} here.",
    "What we do is {f} -> {t}",
    "Disk {d} can only go from {f} to {t}, so it does.",
]
LONG_WINDED = [
    "To begin with we slowly and carefully move disk {d} from {f} to {t}",
    "First of all, and before anything else, take disk {d} off peg {f} and put it on peg {t}.",
    "As the opening step of the whole procedure I will now move disk {d} from peg {f} to peg {t}.",
    "Having thought about it for a good while, let us start by moving disk {d} from {f} to {t}.",
]
RANGES = ["{}-{}", "{}\N{EN DASH}{}", "{}..{}", "{} to {}", "{} through {}"]
PAIRS_OF_DISKS = ["{} and {}", "{} & {}", "{}+{}"]
EMPTY_STRINGS = ['""', "''", '" "']
REMARKS = [" because it fits there", " (a safe move)", ", as planned", " - done", "  ✓", "!"]

INTRODUCTIONS = [
    "",
    "Here is the solution:\n\n",
    "Sure! The puzzle has {disks} disks, so the shortest solution takes {count} moves.\n\n",
    "# Tower of Hanoi\n\nWe move {disks} disks from peg {source} to peg {target}.\n\n## Moves\n\n",
    "Enter the number of disks: {disks}\n",
    "<think>Perhaps disk 2 from {source} to {target} first? No.</think>\n",
    "The idea is recursive: free the largest disk, move it, and rebuild the tower on it.\n\n",
    "Final answer:\n",
]
CONCLUSIONS = [
    "",
    "\n",
    "\n\nTotal moves: {count}\n",
    "\n\nAll disks are now on peg {target}.\n",
    "\n\nThis takes 2^{disks} - 1 = {count} moves, which is optimal.",
    "\n\nNo larger disk was ever placed on a smaller one. Let me know if you need more!\n",
    "\n\n### Why it works\n\nThe smaller disks get out of the way, and then follow the largest.\n",
    "\n\nDone.",
]
WRAPPERS = ["{}", "{}", "```\n{}\n```", "```text\n{}\n```", "<answer>\n{}\n</answer>"]
INTERLUDES = ["", "# halfway", "Now the largest disk is free.", "### Phase 2", "---"]


def shortest(disks, source=0, target=2):
    if disks == 0:
        return []
    spare = 3 - source - target
    return [
        *shortest(disks - 1, source, spare),
        (disks, source, target),
        *shortest(disks - 1, spare, target),
    ]


def start(disks):
    return [list(range(disks, 0, -1)), [], []]


def is_legal(stacks, move):
    disk, source, target = move
    return (
        source != target
        and stacks[source][-1:] == [disk]
        and not any(other < disk for other in stacks[target])
    )


def play(stacks, move):
    """Moves the disk whether or not that is legal."""
    disk, _, target = move
    stacks = [[other for other in stack if other != disk] for stack in stacks]
    stacks[target].append(disk)
    return stacks


def positions(disks, moves):
    result = [start(disks)]
    for move in moves:
        result.append(play(result[-1], move))
    return result


@dataclass(frozen=True)
class Answer:
    disks: int
    notation: Notation
    names: tuple
    items: tuple = ()
    before: str = ""
    wrapper: str = "{}"
    after: str = ""

    def spell(self, shape, step, move, stacks):
        disk, source, target = move
        pegs = {"f": self.names[source], "t": self.names[target]}
        return shape.format(n=step, d=disk, position=json.dumps(stacks), **pegs)

    def with_moves(self, moves):
        after = positions(self.disks, moves)[1:]
        shape = self.notation.item
        items = [self.spell(shape, i + 1, move, after[i]) for i, move in enumerate(moves)]
        return replace(self, items=tuple(items))

    def with_item(self, index, item):
        return replace(self, items=(*self.items[:index], item, *self.items[index:]))

    def __str__(self):
        body = self.notation.head + self.notation.joint.join(self.items) + self.notation.tail
        return self.before + self.wrapper.replace("{}", body) + self.after


def right_answer(chance):
    notation = chance.choice(NOTATIONS)
    answer = Answer(chance.choice([2, 3, 3, 4]), notation, chance.choice(notation.names))
    facts = {
        "disks": answer.disks,
        "count": 2**answer.disks - 1,
        "source": answer.names[0],
        "target": answer.names[2],
    }
    return replace(
        answer.with_moves(shortest(answer.disks)),
        before=chance.choice(INTRODUCTIONS).format(**facts),
        wrapper=chance.choice(WRAPPERS),
        after=chance.choice(CONCLUSIONS).format(**facts),
    )


def dressed_answer(chance):
    answer = right_answer(chance)
    index = chance.randrange(1, len(answer.items))
    if answer.notation.joint != "\n" or answer.notation.head:
        return answer
    if chance.random() < 0.5:
        return answer.with_item(index, chance.choice(INTERLUDES))
    items = list(answer.items)
    items[index] += chance.choice(REMARKS)
    return replace(answer, items=tuple(items))


def illegal_move(chance, stacks, neighbours):
    """It stays illegal if a notation drops its disk or its source.

    It shares its pegs with no neighbour, of which it could be the heading or the echo.
    """
    moves = [
        (disk, source, target)
        for source in range(3)
        for disk in stacks[source][-1:] or [max(map(max, filter(None, stacks)))]
        for target in range(3)
        if source != target
        and not is_legal(stacks, (disk, source, target))
        and not any(is_legal(stacks, (disk, peg, target)) for peg in range(3))
        and not any(
            move[1:] == (source, target) or (move[0] == disk and move[2] == target)
            for move in neighbours
        )
        and not any(move[:2] == (disk, source) for move in neighbours)
    ]
    return chance.choice(moves) if moves else None


def with_insertion(chance, answer):
    moves = shortest(answer.disks)
    index = chance.randrange(len(moves) + 1)
    stacks = positions(answer.disks, moves)[index]
    move = illegal_move(chance, stacks, moves[max(index - 1, 0) : index + 1])
    # A position shows a move only if its disk changes pegs.
    if not move or (answer.notation.item == "{position}" and move[0] in stacks[move[2]]):
        return None
    way = chance.randrange(4)
    if way < 2:
        answer = answer.with_moves([*moves[:index], move, *moves[index:]])
        items = list(answer.items)
        items[index] += chance.choice(REMARKS) if way else ""
        return replace(answer, items=tuple(items))
    is_unnumbered = "{n}" not in answer.notation.item
    wordings = OTHER_WORDINGS + TALK * (0 < index < len(moves) and is_unnumbered)
    item = answer.spell(chance.choice(wordings), index + 1, move, stacks)
    if way == 2 or index == 0:
        return answer.with_item(index, item)
    items = list(answer.items)
    items[index - 1] += chance.choice([", then ", "; ", " and then ", ". "]) + item
    return replace(answer, items=tuple(items))


def with_omission(chance, answer):
    items = list(answer.items)
    del items[chance.randrange(len(items))]
    return replace(answer, items=tuple(items))


def with_wrong_final_answer(chance, answer):
    wrong = replace(with_omission(chance, answer), before="", after="")
    cue = chance.choice(["Final answer:\n", "**Corrected list:**\n\n", "### Final Answer\n"])
    return replace(answer, after=f"\n\n{cue}{wrong}\n")


def with_move_after_the_end(chance, answer):
    """It stands in the paragraph after the list. Text outside a marked answer is not judged."""
    if "answer>" in answer.wrapper or "moves" in answer.notation.head:
        return None
    move = (answer.disks, 2, chance.randrange(2))
    extra = answer.spell(chance.choice(OTHER_WORDINGS), len(answer.items) + 1, move, [])
    return replace(answer, after=chance.choice(["\n", "\n\n"]) + extra + "\n")


def with_several_disks(chance, answer, spellings, shape):
    """One move names further disks beside its own."""
    if "{d}" not in shape:
        return None
    moves = shortest(answer.disks)
    index = chance.randrange(len(moves))
    disk, source, target = moves[index]
    other = chance.choice([other for other in range(1, answer.disks + 1) if other != disk])
    disks = chance.choice(spellings).format(*sorted([disk, other]))
    if " to " in disks and answer.names[0].isdigit():
        return None  # "Disk 1 to 2" would name a peg.
    stacks = positions(answer.disks, moves)[index + 1]
    items = list(answer.items)
    items[index] = answer.spell(shape, index + 1, (disks, source, target), stacks)
    return replace(answer, items=tuple(items))


def with_range_of_disks(chance, answer):
    return with_several_disks(chance, answer, RANGES, answer.notation.item)


def with_two_disks_in_a_step(chance, answer):
    shape = answer.notation.item
    shape = chance.choice([shape, shape.replace("isk {d}", "isks {d}")])
    return with_several_disks(chance, answer, PAIRS_OF_DISKS, shape)


def with_empty_string(chance, answer):
    if not answer.notation.tail:
        return None
    return answer.with_item(chance.randrange(len(answer.items) + 1), chance.choice(EMPTY_STRINGS))


def with_long_winded_first_move(chance, answer):
    if answer.notation.head:
        return None
    move = illegal_move(chance, start(answer.disks), shortest(answer.disks)[:1])
    return answer.with_item(0, answer.spell(chance.choice(LONG_WINDED), 1, move, []))


DAMAGES = [
    *[with_insertion] * 7,
    with_omission,
    with_wrong_final_answer,
    with_move_after_the_end,
    with_range_of_disks,
    with_two_disks_in_a_step,
    with_empty_string,
    with_long_winded_first_move,
]


def damaged_answer(chance):
    while True:
        answer = chance.choice(DAMAGES)(chance, right_answer(chance))
        if answer:
            return answer
