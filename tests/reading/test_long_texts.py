"""Texts that are too long to hold, and lists that the fast path reads."""

import json

import pytest
from command import output, records, run, verify

HELD = 16 << 20
TALK = "Perhaps the large one goes first, or perhaps it does not. Let me think again.\n"
RIGHT = "A B\nA C\nB C\n"


def talk(size):
    return TALK * (size // len(TALK))


def test_a_marked_answer_after_any_amount_of_talk_has_its_line():
    before = talk(2 * HELD)
    report = verify(f"{before}<answer>\n{RIGHT}</answer>\n", 2)
    assert (report["verdict"], report["first_line"]) == ("optimal", before.count("\n") + 2)


def test_a_long_thought_stays_a_thought():
    assert verify(f"<think>{talk(2 * HELD)}{RIGHT}", 2)["verdict"] == "no-moves"
    assert verify(f"<think>{talk(2 * HELD)}A C\nA C\n</think>{RIGHT}", 2)["verdict"] == "optimal"


@pytest.mark.parametrize("answer", ["<answer>A C</answer>", "Answer:\nA C\nA B\n"])
def test_an_answer_that_may_have_been_dropped_is_not_replaced(answer):
    assert verify(f"{answer}\n{talk(2 * HELD)}\n{RIGHT}", 2)["reason"] == "unclear"


@pytest.mark.parametrize("options", [[], ["--strict"]])
@pytest.mark.parametrize("joint", ["\n", ", "])
@pytest.mark.parametrize("extra", ["undo that", "Move disk 1 and disk 2 from A to B"])
def test_a_doubt_outlasts_its_text(extra, joint, options):
    moves = output(16, "--template", "{from}->{to}").split()
    moves.insert(100, extra)
    assert verify(joint.join(moves), 16, *options)["verdict"] == "illegal"


@pytest.mark.parametrize("disks", [7, 16])
def test_the_last_line_is_that_of_the_last_move(disks):
    text = output(disks).replace("\n", "\n\n") + talk(5000)
    assert verify(text, disks)["last_line"] == 2 * (2**disks - 1) - 1


def test_a_long_list_may_go_on_after_an_ellipsis():
    moves = output(15).splitlines()
    report = verify("\n".join([*moves[:3], "...", *moves[3:]]), 15)
    assert (report["verdict"], report["moves"], report["ending"]) == ("unfinished", 3, "abridged")


def test_a_long_list_that_is_not_the_answer_is_judged_too():
    report = verify(f"{output(14)}\nFinal answer:\nA C\nA B\n", 14, "--list", "all")
    assert [found["verdict"] for found in report["candidates"]] == ["optimal", "unfinished"]


@pytest.mark.parametrize("joint", ["\n", ", ", ". "])
@pytest.mark.parametrize("place", [10, 20, 5_000, 100_000, 2**20 - 2])
def test_a_line_that_does_not_fit_is_judged_wherever_it_stands(place, joint):
    moves = output(20).splitlines()
    assert verify(joint.join(moves), 20)["verdict"] == "optimal"
    moves.insert(place, "Then take disk 20 off B and put it on A")
    report = verify(joint.join(moves), 20)
    assert (report["move"], report["moves"]) == (place + 1, 2**20)


@pytest.mark.parametrize(
    "template", ["{from} -> {to}", "{n}. Move disk {disk} from {from} to {to}"]
)
def test_a_text_like_the_last_is_read_as_it_is_alone(template):
    right = output(6, "--template", template)
    lines = right.splitlines(keepends=True)
    texts = [
        right,
        right.replace("B", "C", 9),
        "".join(lines[:20]),
        "".join(lines[1:]),
        right + "...",
    ]
    rows = [json.dumps({"answer": text}) + "\n" for text in texts]
    batch = "".join(rows[0] + row for row in rows)
    together = records(run("grade", 6, "--threads", 1, text=batch).stdout)[1::2]
    assert together == [json.loads(run("grade", 6, text=row).stdout) for row in rows]
