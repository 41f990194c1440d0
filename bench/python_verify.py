"""Prints how many times faster libhanoi.verify is than a regex and a list simulator."""

import re
import timeit

import libhanoi

DISKS = 10
MOVE = re.compile(r"Move disk (\d+) from ([ABC]) to ([ABC])")
ANSWER = "".join(
    f"Move disk {disk} from {'ABC'[source]} to {'ABC'[target]}\n"
    for disk, source, target in libhanoi.Puzzle(DISKS).solve()
)


def by_hand() -> bool:
    pegs: dict[str, list[int]] = {"A": list(range(DISKS, 0, -1)), "B": [], "C": []}
    for number, source, target in MOVE.findall(ANSWER):
        disk = int(number)
        if not pegs[source] or pegs[source][-1] != disk or pegs[target] and pegs[target][-1] < disk:
            return False
        pegs[target].append(pegs[source].pop())
    return len(pegs["C"]) == DISKS


def by_library() -> bool:
    return libhanoi.verify(ANSWER, DISKS).solved


if not (by_hand() and by_library()):
    raise SystemExit("a scorer refused the right answer")
slow, fast = (min(timeit.repeat(scorer, number=300, repeat=9)) for scorer in (by_hand, by_library))
print(slow / fast)
