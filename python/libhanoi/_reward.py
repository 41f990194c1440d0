"""A reward function in the shape that TRL calls."""

from collections.abc import Iterable
from typing import Any

from . import _native as native
from ._puzzle import Puzzle
from ._record import FIELDS, tidied
from ._report import Report


def _column(name: str, values: Any, rows: int) -> list[Any]:
    if isinstance(values, str) or not isinstance(values, Iterable):
        return [values] * rows
    column = list(values)
    if len(column) != rows:
        raise native.InvalidInput(f"{name} has {len(column)} values for {rows} completions")
    return column


def _credit(report: Report, is_dense: bool) -> float:
    if report.read.pegs_by_role:  # One such text would fit every tower.
        return 0.0
    score = 1.0 if report.score is None else report.score
    if not is_dense:
        return score
    if report.solved:
        return (1 + score) / 2
    # Text that is unclear or not strict has no moves that can be trusted.
    return 0.0 if report.error and report.error.move is None else (report.progress or 0) / 2


def _reward_of(completion: Any, row: dict[str, Any]) -> float:
    puzzle = Puzzle.from_record(row)
    strict, is_dense = (tidied(name, row[name]) in (True,) for name in ("strict", "progress"))
    try:
        return _credit(puzzle.verify(completion, strict=strict), is_dense)
    except native.InvalidInput:
        puzzle.verify("")  # If this passes, the text was ambiguous, and the puzzle is sound.
        return 0.0


def reward(
    completions: Iterable[Any], *, strict: bool = False, progress: bool = False, **columns: Any
) -> list[float]:
    """The `score` of each completion, from 0 to 1. Nothing that a model writes makes this raise.

    A solution counts as a shortest one if the shortest length is past the search budget.

    Args:
        completions: Strings, or lists of chat messages.
        strict: Allow one list in one notation and nothing else, apart from thoughts.
        progress: Give dense credit: above 0.5 for a solution, by its score, and otherwise half of
            the report's `progress`.
        columns: disks, pegs, rule, start, goal, from, to, first_peg, variant and capacity pose the
            puzzles. Each is a list with a value for each completion, or one number or string for
            all. Other columns are ignored, as is a variant that names none.

    Raises:
        InvalidInput: If a row poses no puzzle, or a bad one.
    """
    if isinstance(completions, str):
        raise native.InvalidInput("completions must be a list; put a single one in brackets")
    answers = list(completions)
    known = {name: columns[name] for name in FIELDS if name in columns}
    for name, value in ("strict", strict), ("progress", progress):
        known[name] = bool(value) if isinstance(value, str) else value
    table = {name: _column(name, values, len(answers)) for name, values in known.items()}
    return [
        _reward_of(answer, {name: column[i] for name, column in table.items()})
        for i, answer in enumerate(answers)
    ]
