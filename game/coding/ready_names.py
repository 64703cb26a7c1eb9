"""The names that LeetCode imports before it runs an answer."""

import bisect
import builtins
import collections
import copy
import functools
import heapq
import io
import itertools
import json
import math
import operator
import random
import re
import string
import sys
import typing
from contextlib import suppress
from importlib import import_module
from types import ModuleType

# Where two have a name, the later one gives it.
_MODULES = (
    *(typing, string, re, json, io, sys, copy, operator),
    *(collections, functools, itertools, heapq, bisect, math, random),
)
# These are slow to import in the page, so they wait for code that mentions them.
_ON_DEMAND = {
    "datetime": r"\b(date|datetime|timedelta|timezone)\b",
    "statistics": r"\b(statistics|\w*mean|median\w*|\w*mode|p?stdev|p?variance|quantiles)\b",
}


def ready_names(source: str) -> dict[str, object]:
    """Each module, and the names in it, for this source."""
    modules = list(_MODULES)
    for name, mention in _ON_DEMAND.items():
        if re.search(mention, source):
            with suppress(ImportError):  # offline, before the whole library has come
                modules.insert(0, import_module(name))
    names = {name: getattr(module, name) for module in modules for name in _public_names(module)}
    return names | {module.__name__: module for module in modules}


@functools.cache
def _public_names(module: ModuleType) -> list[str]:
    """Less those that would hide a built-in, as `math.pow` would."""
    names = set(getattr(module, "__all__", vars(module))) - set(vars(builtins))
    return [name for name in vars(module) if name in names and not name.startswith("_")]
