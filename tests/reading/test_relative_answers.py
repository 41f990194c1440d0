"""Answers and participants' logs for the relatives."""

import json
import random

import pytest
from command import output, verify

LONDON = "--variant london --goal R,G,B//"
BLOCKS = "--variant blocks --start A,B,C,D,E/F,G,H,I/ --goal I,H/A,B,C/G,F,E,D"
PUZZLES = [
    LONDON,
    f"{LONDON} --pegs tall,middle,short",
    BLOCKS,
    f"{BLOCKS} --first-peg 0",
    "3 --variant double",
    "--variant double --start 2r,2b,1r,1b//",
    "3 --variant magnetic",
    "2 --variant antwerp",
    "--variant irregular --start 1,3,2,5,4//",
]
TEMPLATES = [
    "{from} {to}",
    "{from} to {to}",
    "{disk} {from} {to}",
    "{n}. {disk}: {from} -> {to}",
    "Move {disk} from {from} to {to}",
    "{n}. Move {disk} from {from} to {to}  ({position})",
    "({disk}, {from}, {to})",
    "{n},{disk},{from},{to}",
    "{n}. {position}",
    "Step {n}: take {disk} from peg {from} and put it on peg {to}.",
]
MOVES = [("red", 0, 2), ("green", 0, 1), ("red", 2, 0), ("green", 1, 0), ("blue", 1, 0)]
POSITIONS = ["G,R/B/", "G/B,R/", "/B,R/G", "R/B/G", "R,G/B/", "R,G,B//"]
STACKS = [[stack.split(",") if stack else [] for stack in text.split("/")] for text in POSITIONS]
NUMBERS = ["63", "64", "16", "15", "13", "11"]


def outcomes(puzzle, answers, *options):
    text = "".join(json.dumps({"answer": answer}) + "\n" for answer in answers)
    reports = map(json.loads, output("grade", *puzzle.split(), *options, text=text).splitlines())
    return [(report.get("error") or {}).get("reason") or report["verdict"] for report in reports]


def log(line):
    return "".join(
        line.format(
            n=step + 1,
            word=ball,
            letter=ball[0].upper(),
            source="ABC"[source],
            target="ABC"[target],
            source1=source + 1,
            target1=target + 1,
        )
        + "\n"
        for step, (ball, source, target) in enumerate(MOVES)
    )


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_what_is_written_is_read(puzzle):
    formats = "text", "judge", "json", "jsonl", "csv", "positions"
    answers = [output(*puzzle.split(), "--format", name) for name in formats]
    assert outcomes(puzzle, answers, "--strict") == ["optimal"] * len(answers)
    answers += [output(*puzzle.split(), "--template", line) for line in TEMPLATES]
    assert outcomes(puzzle, answers) == ["optimal"] * len(answers)


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_a_damaged_answer_never_passes(puzzle):
    """It is a move short of the shortest, or goes one move on from the goal."""
    chance = random.Random(1)
    damaged = []
    for template in TEMPLATES:
        lines = output(*puzzle.split(), "--template", template).splitlines()
        for _ in range(20):
            gap = chance.randrange(len(lines))
            damaged.append("\n".join(lines[:gap] + lines[gap + 1 :]))
            damaged.append("\n".join([*lines, chance.choice(lines[:-1])]))
    assert not {"optimal", "solved"} & set(outcomes(puzzle, damaged))


@pytest.mark.parametrize(
    "text",
    [
        log("{word} to {target}"),
        log("{word} to {target}").replace("red", "ｒｅｄ"),  # noqa: RUF001
        log("{letter} to {target}"),
        log("{letter} -> {target}"),
        log("{letter} {target}"),
        log("move {letter} {source} {target}"),
        log("(move {word} {source} {target})"),
        log("move({letter}, {source1}, {target1})"),
        log('["{letter}", "{target}"]'),
        log("{word} {target1}"),
        log("{n}. {letter} {source1} {target1}"),
        log("{word} ball {source1}-{target1}"),
        log("Move the {word} ball to peg {target}.").upper(),
        log("I move the {word} bead from stick {source1} to stick {target1}."),
        "ball,from,to\r\n" + log("{word},{source},{target}\r"),
        "Participant 7\n\nmove;colour;to\n" + log("{n};{word};{target1}"),
        "\n".join(POSITIONS[1:]).lower(),
        "\n".join(POSITIONS).replace("R", "red").replace("G", "green").replace("B", "blue"),
        " -> ".join(POSITIONS),
        "step,position\n" + "".join(f'{n},"{text}"\n' for n, text in enumerate(POSITIONS)),
        json.dumps(STACKS),
        "\n".join(map(str, STACKS)),
        "\n".join(json.dumps([stack[::-1] for stack in stacks]) for stacks in STACKS),
        "\n".join(NUMBERS),
        ", ".join(NUMBERS),
        f"[{', '.join(NUMBERS)}]",
        "\n".join(f"{number} {1200 + step}" for step, number in enumerate(NUMBERS)),
        "\n".join(POSITIONS).replace(",", ""),
        "\n".join(POSITIONS).replace("//", "/-/-"),
        "object,from,to\n" + log("{word},{source1},{target1}"),
        "red to the short peg\ngreen onto blue\nred to the tall peg\nG onto R\nB onto ball G",
    ],
)
def test_a_participant_s_log(text):
    report = verify(text, *LONDON.split())
    assert (report["verdict"], report["position"]) == ("optimal", [["R", "G", "B"], [], []])


SENTENCES = log("Move {word} from {source} to {target}")


@pytest.mark.parametrize(
    ("puzzle", "text", "reason", "move"),
    [
        (LONDON, "A C\nA C", "peg-full", 2),
        (LONDON, SENTENCES.replace("green", "red", 1), "not-on-top", 2),
        (LONDON, SENTENCES.replace("green", "yellow", 1), "no-such-disk", 2),
        (LONDON, SENTENCES.replace("green", "Y", 1), "no-such-disk", 2),
        (LONDON, SENTENCES.replace("green", "y", 1), "no-such-disk", 2),
        (LONDON, SENTENCES.replace("green", "A", 1), "no-such-disk", 2),
        (LONDON, SENTENCES.replace("green", "apple", 1), "no-such-disk", 2),
        (LONDON, SENTENCES.replace("green", "ball 2", 1), "no-such-disk", 2),
        (LONDON, "Move blue onto G", "unclear", None),
        (LONDON, "G,R/B/\nR/B/G", "not-on-top", 1),
        (LONDON, "G,R/B/\nR,G/B/", "wrong-position", 1),
        (LONDON, "G,R/B/\nG/R,B/", "wrong-position", 1),
        (LONDON, " ".join([*NUMBERS, "25."]), "wrong-position", 6),
        ("3 --variant magnetic", "A C\nA B\nC B", "wrong-face", 3),
        ("1 --variant magnetic", "1//\n//1", "wrong-position", 1),
        ("1 --variant antwerp", "Move blue disk 1 from A to B", "not-on-top", 1),
        ("1 --variant antwerp", "Move disk 1x from A to B", "no-such-disk", 1),
        ("1 --variant double", "disk 1 to B\ndisk 1 to C", "unclear", None),
    ],
)
def test_a_fault_is_named(puzzle, text, reason, move):
    report = verify(text, *puzzle.split())
    assert (report["reason"], report["move"]) == (reason, move)


SMALL = "--variant blocks --start A,B/C/ --goal A/B/C"
STACKED = "--variant blocks --start A,B,D/E,F/ --goal F,E/A,D,B/"


@pytest.mark.parametrize(
    ("puzzle", "good", "intruders"),
    [
        (LONDON, SENTENCES, ["Move the green ball to the far stick.", "red to the far one"]),
        (LONDON, log("{word} {target}"), ["gren C", "RB"]),
        (LONDON, "\n".join(NUMBERS), ["77", "60", "9", "12 to 13", "then 12"]),
        (
            STACKED,
            None,
            [
                "Unstack block B from block D",
                "stack(B,E)",
                "B on E",
                "Stack B on A",
                "Move block D to the table",
            ],
        ),
    ],
)
def test_no_line_that_may_move_a_piece_is_dropped(puzzle, good, intruders):
    lines = (good or output(*puzzle.split())).splitlines()
    answers = [
        "\n".join([*lines[:gap], intruder, *lines[gap:]])
        for intruder in intruders
        for gap in (2, len(lines))
    ]
    results = zip(answers, outcomes(puzzle, answers), strict=True)
    assert [answer for answer, result in results if result in ("optimal", "solved")] == []


@pytest.mark.parametrize("slip", ["77", "60", "5", "-1", "??"])
def test_a_slip_in_a_row_of_numbers_is_not_dropped(slip):
    assert outcomes(LONDON, [" ".join([*NUMBERS[:2], slip, *NUMBERS[2:]])]) == ["wrong-position"]


def test_steps_are_not_taken_for_positions():
    walk = NUMBERS[:2] * 8 + NUMBERS[2:]
    rows = "\n".join(f"{step},{number}" for step, number in enumerate(walk))
    assert outcomes(LONDON, [rows]) == ["solved"]
    assert outcomes("--variant london --goal 15", [[63, 64, 16, 15]]) == ["optimal"]


def test_a_block_may_go_onto_a_block():
    answers = ["Move B onto C\nMove A onto B", "Put B on C\nPut block A on top of B"]
    assert outcomes("--variant blocks --start A,B/C/ --goal /C,B,A/", answers) == ["optimal"] * 2
    answers.append("Stack B on top of C\nStack A on top of B")
    assert not {"optimal", "solved"} & set(outcomes(SMALL, answers))


def test_a_piece_in_a_column_of_any_title_is_checked():
    wrong = "object,from,to\n" + log("{word},{source},{target}").replace("red", "green", 1)
    assert outcomes(LONDON, [wrong]) == ["unclear"]
    move = '[{{"disk": 1, "color": "{}", "from": "A", "to": "B"}}]'
    answers = [move.format("red"), move.format("blue")]
    assert outcomes("1 --variant antwerp", answers) == ["unfinished", "unclear"]


def test_a_recap_after_a_marked_answer_is_not_judged():
    answer = 'moves = [["C", 1, 2], ["B", 0, 1]]\n\n'
    recap = "This moves block C from stack 1 to stack 2, then block B from stack {} to stack 1."
    answers = [answer + recap.format(0), answer + recap.format(2)]
    answers.append(r'$$\boxed{[[\text{"C"}, 1, 2], [\text{"B"}, 0, 1]]}$$')
    assert outcomes(SMALL, answers) == ["optimal"] * 3


def test_a_piece_may_be_named_in_part_or_in_words():
    puzzle = "2 --variant antwerp"
    answer = output(*puzzle.split())
    names = "1", "r1", "1 (red)", "1-red", "red 1"
    answers = [answer.replace("1r", name) for name in names]
    answers.append(answer.replace("disk 1g", "the green disk 1"))
    assert outcomes(puzzle, answers) == ["optimal"] * len(answers)
    assert outcomes(puzzle, [answer.replace("disk 1r", "b1")]) == ["not-on-top"]


def test_words_are_no_blocks():
    moves = output(*BLOCKS.split(), "--template", "{n}. Move block {disk} to stack {to}")
    assert outcomes(BLOCKS, [f"A good plan, I think:\n{moves}I hope that helps."]) == ["optimal"]


def test_a_move_may_be_made_twice_running():
    puzzle = "2 --variant double"
    assert outcomes(puzzle, ["Enter n: " + output(*puzzle.split())]) == ["optimal"]
    # The second line may only say the first again.
    said_twice = "A -> C\nMove disk 1 from A to C"
    assert outcomes("1 --variant double", [said_twice]) == ["unclear"]
