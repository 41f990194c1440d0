"""Solutions, as sequences that are never spelled out."""

import json
import sys
from collections.abc import Iterator
from typing import Any, NamedTuple, NoReturn, overload

from . import _native as native
from ._hanoi import ffi, lib

Position = list[list[int]]
"""Each peg's disks from the bottom up. Disk 1 is the smallest."""

_BLOCK = 1024


class Move(NamedTuple):
    """The pegs count from 0, so they index a position and `Puzzle.pegs`."""

    disk: int
    source: int
    target: int


def position_from_c(puzzle: Any, position: Any) -> Position:
    stacks: Position = json.loads(native.text(lib.hanoi_position_text, puzzle, position, b"json"))
    return stacks


def position_text(position: Position | str) -> str:
    return position if isinstance(position, str) else json.dumps(position, default=int)


class Solution:
    """A shortest solution, or a slice of one. Indexes and slices may have any size.

    `len()` stops at `sys.maxsize`, as it does for a range; `length` does not.
    """

    def __init__(self, puzzle: Any, plan: Any, indexes: range | None = None) -> None:
        """Use `Puzzle.solve`."""
        self._puzzle = puzzle
        self._plan = plan
        if indexes is None:
            indexes = range(native.integer(native.text(lib.hanoi_plan_length, plan)))
        self._indexes = indexes

    @property
    def length(self) -> int:
        """The number of moves."""
        return self._indexes.index(self._indexes[-1]) + 1 if self._indexes else 0

    @property
    def proof(self) -> str:
        """Why the whole solution is shortest: "theorem", "search" or "presumed"."""
        return str(ffi.string(lib.hanoi_proof_name(lib.hanoi_plan_proof(self._plan))).decode())

    def position_after(self, moves: int) -> Position:
        """The position after so many moves of the whole solution."""
        position = ffi.new("uint8_t[]", lib.hanoi_puzzle_disks(self._puzzle) + 1)
        native.call(lib.hanoi_plan_position, self._plan, native.c_number(moves), position)
        return position_from_c(self._puzzle, position)

    def locate(self, position: Position | str) -> int | None:
        """How many moves of the whole solution lead to the position; None if it is off the path."""
        parsed = ffi.new("uint8_t[]", lib.hanoi_puzzle_disks(self._puzzle) + 1)
        text = native.c_string(position_text(position))
        native.call(lib.hanoi_position_parse, self._puzzle, text, parsed)
        try:
            return native.integer(native.text(lib.hanoi_plan_locate, self._plan, parsed))
        except native.NoSolution:
            return None

    def _read(self, first: int, count: int) -> Iterator[Move]:
        cursor = native.new("cursor", lib.hanoi_cursor_new, self._plan, native.c_number(first))
        block = ffi.new("hanoi_move[]", min(count, _BLOCK))
        while count > 0:
            filled = lib.hanoi_cursor_read(cursor, block, min(count, _BLOCK))
            count -= filled
            for move in block[0:filled]:
                yield Move(move.disk, getattr(move, "from"), move.to)

    def __iter__(self) -> Iterator[Move]:
        if self._indexes and self._indexes.step == 1:
            return self._read(self._indexes.start, self.length)
        return (move for index in self._indexes for move in self._read(index, 1))

    def __reversed__(self) -> Iterator[Move]:
        return iter(self[::-1])

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> "Solution": ...
    def __getitem__(self, index: int | slice) -> "Move | Solution":
        if isinstance(index, slice):
            return Solution(self._puzzle, self._plan, self._indexes[index])
        try:
            return next(self._read(self._indexes[index], 1))
        except IndexError:
            raise IndexError("the solution has no such move") from None

    def __len__(self) -> int:
        if self.length > sys.maxsize:
            raise OverflowError("the solution is too long for len(); use its length attribute")
        return self.length

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Solution cannot be pickled; pickle its Puzzle, or a list of its moves")

    def __bool__(self) -> bool:
        return bool(self._indexes)

    def __repr__(self) -> str:
        bits = self.length.bit_length()
        return f"<Solution of {self.length if bits < 200 else f'about 2^{bits}'} moves>"
