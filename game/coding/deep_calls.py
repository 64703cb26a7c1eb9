"""Lets an answer recurse as deep as LeetCode's boards need, without killing its Python.

Calls from Python to Python take no machine stack. The real `functools.cache` is written in C and
does, which ends Pyodide at a depth near 700. So a cache in Python stands in for it.
"""

import functools
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

LEETCODE_DEPTH = 13_000  # five frames for each cell of 50×50, and some to spare
MOST_CACHED_DEPTH = 5000  # Before Python 3.13, even the stand-in takes some stack.


@contextmanager
def deep_calls(depth: int) -> Iterator[None]:
    """Within it, `depth` is the limit on recursion, and new caches are the stand-in."""
    limit, real = sys.getrecursionlimit(), vars(functools)["_lru_cache_wrapper"]
    sys.setrecursionlimit(depth)
    vars(functools)["_lru_cache_wrapper"] = _cached
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)
        vars(functools)["_lru_cache_wrapper"] = real


def _cached(function: Callable[..., Any], most: int | None, typed: bool, info: Any) -> Any:
    results: dict[object, object] = {}
    depth = hits = misses = 0

    def through_cache(*given: object, **named: object) -> object:
        nonlocal depth, hits, misses
        key = given, tuple(named.items()), typed and tuple(map(type, (*given, *named.values())))
        if key in results:
            hits += 1
            result = results.pop(key)
        elif depth >= MOST_CACHED_DEPTH:
            raise RecursionError
        else:
            depth, misses = depth + 1, misses + 1
            try:
                result = function(*given, **named)
            finally:
                depth -= 1
        results[key] = result
        if most is not None and len(results) > most:
            del results[next(iter(results))]
        return result

    vars(through_cache).update(
        cache_clear=results.clear, cache_info=lambda: info(hits, misses, most, len(results))
    )
    return through_cache
