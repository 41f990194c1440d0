import json
from xml.etree import ElementTree

import pytest
from command import output, run

SVG = "{http://www.w3.org/2000/svg}"
NAMES = ["<b>", "a&b", '"]]>']


def picture(*arguments, **options):
    return ElementTree.fromstring(output("draw", *arguments, "--format", "svg", **options))


def of_class(tree, name):
    return tree.findall(f".//*[@class='{name}']")


def pegs_of_disks(tree):
    columns = sorted(
        float(text.get("x")) for text in tree.findall(f".//{SVG}text[@x][@font-weight]")
    )
    return {
        int(disk.find(f"{SVG}text").text): columns.index(
            float(disk.get("transform")[10:].split()[0])
        )
        for disk in of_class(tree, "disk")
    }


def test_text_towers_are_centred():
    assert output("draw", 2, "--after", 1).splitlines() == [
        "   |        |        |",
        "   |        |        |",
        " [=2=]     [1]       |",
        "---+---  ---+---  ---+---",
        "   A        B        C",
    ]


def test_towers_that_do_not_fit_are_listed():
    assert output("draw", 500, "--after", 1).splitlines()[2:] == ["B: 1", "C:"]


def test_a_position_and_a_sheet():
    assert pegs_of_disks(picture(3, "--after", 4)) == {3: 2, 2: 1, 1: 1}
    panels = of_class(picture(2, "--every-move"), "panel")
    assert [pegs_of_disks(panel)[1] for panel in panels] == [0, 1, 1, 2]


def test_an_animation_s_keys_are_in_order():
    tracks = picture(4, "--animate").findall(f".//{SVG}animateTransform")
    assert len(tracks) == 4
    for track in tracks:
        times = [float(time) for time in track.get("keyTimes").split(";")]
        assert times == sorted(times) and (times[0], times[-1]) == (0, 1)
        assert len(times) == len(track.get("values").split(";"))
        assert len(times) == len(track.get("keySplines").split(";")) + 1


def test_the_graph_has_every_position_and_both_paths():
    graph = picture(4, "--graph", "-", text=output(4, "--rule", "adjacent"))
    points = {(circle.get("cx"), circle.get("cy")) for circle in of_class(graph, "position")}
    shortest, taken = (
        of_class(graph, name)[0].get("points").split() for name in ("shortest", "taken")
    )
    assert len(points) == 81 and of_class(graph, "moves")[0].get("d").count("L") == 120
    assert len(shortest) == 2 * 16 and len(set(shortest[1::2])) == 1
    assert set(zip(taken[::2], taken[1::2], strict=True)) == points


@pytest.mark.parametrize("kind", [[], ["--every-move"], ["--animate"], ["--graph"]])
def test_names_stay_text(kind):
    text = "".join(picture(2, "--pegs", ",".join(NAMES), *kind).itertext())
    assert all(name in text for name in NAMES)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [("9 --every-move", "8 disks"), ("64 --animate", "10 disks"), ("8 --graph", "7 disks")],
)
def test_too_large_a_picture_names_the_size_that_works(arguments, words):
    result = run("draw", "--format", "svg", *arguments.split())
    assert (result.returncode, result.stdout) == (3, "") and words in result.stderr
    assert picture(words.split()[0], arguments.split()[1]).tag == f"{SVG}svg"


def test_the_plot_has_a_line_for_each_group(tmp_path):
    batch = [{"disks": n, "model": name, "answer": "A C"} for n in (1, 2) for name in NAMES]
    output(
        "grade", "--summary", "--by", "model", "--plot", tmp_path / "p.svg", text=json.dumps(batch)
    )
    plot = ElementTree.parse(tmp_path / "p.svg").getroot()
    assert (len(of_class(plot, "series")), len(of_class(plot, "interval"))) == (3, 6)
    assert set(NAMES) <= set(plot.itertext())


def test_a_plot_replaces_only_an_earlier_plot(tmp_path):
    (tmp_path / "batch").write_text(batch := '{"disks": 1, "answer": "A C"}')
    plots = [run("grade", "batch", "--plot", name, cwd=tmp_path) for name in ("a", "a", "batch")]
    assert [plot.returncode for plot in plots] == [0, 0, 2]
    assert (tmp_path / "batch").read_text() == batch
