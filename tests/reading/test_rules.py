"""Runs the examples in rules/."""

import json

import pytest
from command import run, verify
from examples import EXAMPLES


def asks(example):
    result = run("verify", *example.arguments, "--json", text=example.text)
    error = result.stdout and json.loads(result.stdout)["error"]
    return result.returncode == 2 or bool(error and error["reason"] == "unclear")


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.place)
def test_example(example):
    if example.may_ask and asks(example):
        return
    report = verify(example.text, *example.arguments)
    report["solved"] = report["verdict"] in ("optimal", "solved")
    assert {field: report.get(field) for field in example.expected} == example.expected
