"""An agent loop that checks each step. The agent here guesses; put a model in its place."""

import random

from libhanoi import Position, Puzzle

chance = random.Random(1)


def agent(position: Position, feedback: str) -> str:
    source, target = chance.sample("ABC", 2)
    return f"Move from {source} to {target}"


def play(puzzle: Puzzle) -> int:
    """Accepts only moves that bring the goal closer, and returns how many there were."""
    position, feedback, steps = puzzle.start, "", 0
    while (best := puzzle.best_move(position)) is not None:
        report = puzzle.starting_at(position).verify(agent(position, feedback))
        if report.error:
            feedback = f"That is illegal: {report.error.message}."
        elif report.first_detour or report.moves == 0:
            feedback = f"That brings the goal no closer. Think about disk {best.disk}."
        else:
            position, feedback, steps = report.position, "Good.", steps + report.moves
    return steps


if __name__ == "__main__":
    print(f"Solved in {play(Puzzle(4))} moves")
