"""Runs a fuzzer under caps on time and memory. libFuzzer's options, given later, replace them."""

import re
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory, gettempdir

import atheris

CAPS = [
    "-max_total_time=60",  # seconds in all
    "-timeout=10",  # seconds for one input, with coverage slowing it tenfold
    "-rss_limit_mb=1024",
    "-print_final_stats=1",
    f"-artifact_prefix={gettempdir()}/",  # where an input that fails is saved
]
_VALUE = re.compile(rb'-?\d+(?:\.\d+)?|true|false|null|"[\w .-]*"|\[\]|\{\}')
_ODD_VALUES = [
    *(str(number).encode() for number in (-1, 0, 1, 9, 81, 1001, 2**31, 2**53, 10**13, 10**400)),
    *(b"0.5", b"1e999", b"NaN", b"true", b"null", b'""', b"[]", b"{}", b"[[]]", b'"\\ud800"'),
]


def with_odd_value(data, most, seed):
    """Changed bytes seldom leave JSON whole, so half the time one value is swapped for another."""
    random = Random(seed)
    if random.random() < 0.5 or not (values := list(_VALUE.finditer(data))):
        return atheris.Mutate(data, most)
    old = random.choice(values)
    new = random.choice([random.choice(_ODD_VALUES), random.choice(values)[0]])
    return (data[: old.start()] + new + data[old.end() :])[:most]


def fuzz(attempt, examples, options, mutator=None):
    """Call `attempt` with bytes that start from the examples, until it raises or time is up."""
    with TemporaryDirectory() as seeds:
        for number, data in enumerate(examples):
            Path(seeds, str(number)).write_bytes(data)
        mutating = {"custom_mutator": mutator} if mutator else {}
        atheris.Setup([sys.argv[0], *CAPS, seeds, *options], attempt, **mutating)
        atheris.Fuzz()
