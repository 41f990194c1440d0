"""A reward function for a training loop, with partial credit for real progress."""

import libhanoi


def reward(answer: str, disks: int, pegs: int = 3) -> float:
    """From 0.5 to 1 for a solution, by its length; otherwise up to 0.4 for getting closer."""
    try:
        report = libhanoi.verify(answer, disks, pegs=pegs)
    except libhanoi.InvalidInput:  # the answer is ambiguous
        return 0.0
    if report.solved:
        return 0.5 + 0.5 * (report.score or 0)
    if report.remaining is None or not report.shortest:
        return 0.0
    return 0.4 * max(0.0, 1 - report.remaining / report.shortest)


if __name__ == "__main__":
    for answer in [
        "<answer>A -> B, A -> C, B -> C</answer>",
        "moves = [[1, 0, 2], [1, 2, 1], [2, 0, 2], [1, 1, 2]]",
        "1. Move disk 1 from A to B\n2. Move disk 2 from A to B",
        "I cannot do this.",
    ]:
        print(f"{reward(answer, 2):.3f}")
