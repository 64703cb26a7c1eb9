import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats.history import KINDS, read_summary, write_csv, write_summary
from game.formats.stored import NewerVersionError
from game.results.summary import Summary
from tests.support.golden import FIXTURES
from tests.support.replays import CHRISTMAS, json_values, mangled, summary

DAILY = summary(daily="2026-12-25", rows=16, cols=16, mines=40, kind="no-guess-medium", known=True)


def changed(**fields):
    return json.dumps(json.loads(write_summary(DAILY)) | fields)


def table(*summaries):
    return list(csv.DictReader(io.StringIO(write_csv(summaries), newline="")))


@pytest.mark.parametrize("kind", KINDS)
def test_a_summary_reads_back(kind):
    assert read_summary(write_summary(summary(kind=kind))) == summary(kind=kind)


def test_version_1_opens_for_ever():
    assert read_summary((FIXTURES / "summary-v1.json").read_text()) == DAILY


@pytest.mark.parametrize(
    "fault",
    [
        *({"id": text} for text in ("", "0123456789ABCDEF", "0123456<89abcdef", "0" * 17)),
        *({"finished_at": moment} for moment in (-1, 10**15, 1.0)),
        *({"daily": date} for date in ("2026-02-30", "", 20261225)),
        *({"rows": rows} for rows in (0, 1001, "16", True)),
        {"mines": 256},
        {"kind": "no-guess-"},
        {"won": 1},
        {"time": -1},
        {"bbbv": 217},
        {"solved_bbbv": 21},
        {"clicks": -1},
        {"version": 0},
    ],
    ids=str,
)
def test_a_damaged_summary_is_refused(fault):
    with pytest.raises(ValueError) as caught:
        read_summary(changed(**fault))
    assert not isinstance(caught.value, NewerVersionError)


def test_a_newer_summary_is_told_apart():
    with pytest.raises(NewerVersionError):
        read_summary('{"version":3}')


@given(
    mangled(write_summary(DAILY))
    | st.builds(lambda k, v: changed(**{k: v}), st.sampled_from(Summary._fields), json_values)
)
def test_a_mangled_summary_is_refused_or_usable(text):
    try:
        read = read_summary(text)
    except ValueError:
        return
    assert read_summary(write_summary(read)) == read
    header, row = csv.reader(io.StringIO(write_csv([read])))
    assert (len(row), row[-1]) == (len(header), read.id)


def test_the_csv_keeps_its_columns():
    at_once = {"won": False, "time": 0, "clicks": 0, "solved_bbbv": 0}
    lost = summary(**at_once, mines=11, finished_at=CHRISTMAS + 47_109_999)
    text = write_csv([DAILY, lost])
    assert text.split("\r\n") == (FIXTURES / "history-v1.csv").read_text().split("\n")
    first, second = table(DAILY, lost)
    assert (first["3bv_per_second"], first["efficiency_percent"]) == ("1.600", "80.0")
    assert (second["finished_at"], second["level"]) == ("2026-12-25T13:05:09Z", "custom")


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@A1", "\t1", "\r1", " =1", '=A("1,2")'])
def test_a_formula_stays_text(text):
    assert table(summary(kind=text))[0]["kind"] == "'" + text


def test_a_cell_cannot_break_out_of_its_column():
    assert table(summary(kind='a",=1\n=2'))[0]["kind"] == 'a",=1\n=2'


def test_deep_nesting_never_reaches_the_parser():
    with pytest.raises(ValueError, match="nested"):
        read_summary("[" * 300 + "]" * 300)
