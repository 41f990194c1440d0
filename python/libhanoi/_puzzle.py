"""Puzzles: solving them, and judging answers to them."""

import json
import operator
import os
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any

from . import _native as native
from ._hanoi import ffi, lib
from ._report import Report
from ._solution import Move, Position, Solution, position_from_c, position_text

Answer = str | bytes | Iterable[Any]
Spec = tuple[str | None, ...]

_PIECE = 1 << 22  # Ctrl-C gets its turn between pieces of a long text


def _names(names: str | Iterable[object]) -> str:
    if isinstance(names, str):
        return names
    texts = [str(name) for name in names]
    if any("," in text for text in texts):
        raise native.InvalidInput("a name cannot hold a comma")
    return ",".join(texts)


class Puzzle:
    """A Tower of Hanoi puzzle. It never changes, and threads may share it.

    Args:
        disks: How many; by default, as many as `start` or `goal` holds.
        pegs: How many, from 3 to 26, or their names.
        from_peg: The name of the full tower's peg at the start; by default the first.
        to_peg: And at the end, or "any"; by default the last.
        start: Any position, such as [[3, 2], [1], []] or "3,2/1/", in place of `from_peg`.
        goal: Likewise, in place of `to_peg`.
        rule: "classic", "cyclic", "adjacent", "star", or moves such as "A>B,B>C,C>A".

    Raises:
        InvalidInput: For a bad argument.
        TooLarge: Past 1,000,000 disks or 26 pegs.
    """

    def __init__(
        self,
        disks: int | None = None,
        *,
        pegs: int | str | Sequence[str | int] = 3,
        from_peg: str | int | None = None,
        to_peg: str | int | None = None,
        start: Position | str | None = None,
        goal: Position | str | None = None,
        rule: str = "classic",
    ) -> None:
        self.__setstate__(
            (
                None if disks is None else str(operator.index(disks)),
                _names(pegs) if isinstance(pegs, Iterable) else str(operator.index(pegs)),
                None if from_peg is None else str(from_peg),
                None if to_peg is None else str(to_peg),
                None if start is None else position_text(start),
                None if goal is None else position_text(goal),
                rule,
            )
        )

    def __getstate__(self) -> Spec:
        return self._spec

    def __setstate__(self, spec: Spec) -> None:
        fields = [native.c_string(field) for field in spec]
        self._spec = spec
        self._handle = native.new(
            "puzzle", lib.hanoi_puzzle_new, ffi.new("hanoi_puzzle_spec *", fields)
        )
        # Idle judges, by their options. Taking one out keeps other threads off it without a
        # lock, which a fork could leave held.
        self._judges: dict[object, list[Any]] = {}

    @property
    def disks(self) -> int:
        """How many disks there are."""
        return int(lib.hanoi_puzzle_disks(self._handle))

    @property
    def pegs(self) -> tuple[str, ...]:
        """The pegs' names."""
        pegs = range(lib.hanoi_puzzle_pegs(self._handle))
        return tuple(ffi.string(lib.hanoi_puzzle_peg_name(self._handle, i)).decode() for i in pegs)

    @property
    def start(self) -> Position:
        """The position at the start."""
        return position_from_c(self._handle, lib.hanoi_puzzle_start(self._handle))

    @property
    def goal(self) -> Position | None:
        """The goal, or None if a tower on any other peg will do."""
        goal = lib.hanoi_puzzle_goal(self._handle)
        return position_from_c(self._handle, goal) if goal else None

    def starting_at(self, position: Position | str) -> "Puzzle":
        """The puzzle with another start. A goal of "any" becomes the one `solve()` reaches."""
        _, pegs, _, to_peg, _, goal, rule = self._spec
        if to_peg == "any":
            to_peg, goal = None, position_text(self.position_after(self._solution.length))
        puzzle = Puzzle.__new__(Puzzle)
        puzzle.__setstate__(
            (str(self.disks), pegs, None, to_peg, position_text(position), goal, rule)
        )
        return puzzle

    def solve(
        self, *, search: bool = False, memory: int | None = None, threads: int | None = None
    ) -> Solution:
        """Finds a shortest solution. Ctrl-C stops a long search.

        Args:
            search: Search even where a theorem or a conjecture would answer.
            memory: The most bytes that a search may hold; by default 1 GiB.
            threads: By default one for each processor. The moves do not depend on it.

        Raises:
            NoSolution: If the rule cannot reach the goal.
            TooLarge: Past the memory, or a theorem's limit on disks.
        """
        bounds = native.search_bounds(
            memory, os.cpu_count() if threads is None else threads, search
        )
        return Solution(self._handle, native.new("plan", lib.hanoi_solve, self._handle, bounds))

    @cached_property
    def _solution(self) -> Solution:
        return self.solve()

    def position_after(self, moves: int) -> Position:
        """The position after so many moves of `solve()`."""
        return self._solution.position_after(moves)

    def best_move(self, position: Position | str, *, memory: int | None = None) -> Move | None:
        """A move that brings the goal closer from any position, or None at the goal."""
        return next(iter(self.starting_at(position).solve(memory=memory)[:1]), None)

    def _text_of(self, moves: Iterable[Any]) -> str:
        items = list(moves)
        if all(isinstance(item, str) for item in items):
            return "\n".join(items)
        if "," in str(self._spec[1]):  # the pegs are named, so a Move's indexes would mislead
            names = self.pegs
            items = [
                (item.disk, names[item.source], names[item.target])
                if isinstance(item, Move)
                else item
                for item in items
            ]
        return json.dumps(items, ensure_ascii=False, default=int)

    def _new_judge(self, *options: Any) -> Any:
        *reading, memory = options
        fields = [native.c_string(field) for field in reading]
        bounds = native.search_bounds(memory, None)
        return native.new(
            "judge", lib.hanoi_judge_new, self._handle, ffi.new("hanoi_reading *", fields), bounds
        )

    def verify(
        self,
        answer: Answer,
        *,
        which: str = "last",
        template: str | None = None,
        disk_names: str | Sequence[str] | None = None,
        memory: int | None = None,
    ) -> Report:
        """Judges an answer as `hanoi verify` does. An illegal move is a verdict, not an exception.

        Args:
            answer: Text as someone wrote it, or a list of moves.
            which: The list that counts: "last", "first" or "best".
            template: How a move is written, such as "{to} <- {from}".
            disk_names: What the text calls the disks, smallest first.
            memory: The most bytes that a search may hold; by default 64 MiB.

        Raises:
            InvalidInput: If the text's names are ambiguous, or it is not UTF-8.
        """
        if not isinstance(answer, bytes):
            answer = (answer if isinstance(answer, str) else self._text_of(answer)).encode(
                errors="replace"
            )
        options = (which, template, disk_names and _names(disk_names), memory)
        idle = self._judges.setdefault(options, [])
        try:
            judge = idle.pop()
        except IndexError:
            judge = self._new_judge(*options)
        for start in range(0, len(answer), _PIECE):
            piece = answer[start : start + _PIECE]
            native.call(lib.hanoi_judge_feed, judge, piece, len(piece))
        report = Report(native.new("report", lib.hanoi_judge_finish, judge))
        idle.append(judge)
        return report

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    @cached_property
    def _identity(self) -> tuple[object, ...]:
        return (
            self.pegs,
            "," in str(self._spec[1]),
            str(self.start),
            str(self.goal),
            self._spec[-1],
        )

    def __repr__(self) -> str:
        names = "pegs", "from_peg", "to_peg", "start", "goal", "rule"
        given = [
            f", {name}={value if name == 'pegs' and value.isdigit() else repr(value)}"
            for name, value in zip(names, self._spec[1:], strict=True)
            if value is not None and (name, value) not in (("pegs", "3"), ("rule", "classic"))
        ]
        return f"Puzzle({self.disks}{''.join(given)})"


@lru_cache(maxsize=64)
def _puzzle_of(disks: int | None, options: str) -> Puzzle:
    return Puzzle(disks, **json.loads(options))


def verify(answer: Answer, disks: int | Puzzle | None = None, **puzzle: Any) -> Report:
    """Short for `Puzzle(disks, **puzzle).verify(answer)`, reusing recent puzzles' searches."""
    if isinstance(disks, Puzzle):
        return disks.verify(answer, **puzzle)
    return _puzzle_of(disks, json.dumps(puzzle, default=int) if puzzle else "{}").verify(answer)
