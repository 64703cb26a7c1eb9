"""Code as people paste it: what is tidied away, and what is named as the cause of an error."""

import re
import textwrap

from game.coding.findings import Finding

_ODD_SPACES = "[\xa0\u2000-\u200a\u202f\u205f\u3000]"
_INVISIBLE = "[\u200b-\u200f\u2060\ufeff]"
_FENCE = r"(?m)^[ \t]*```[^`\n'\"]*$"  # LeetCode's posts open with ```python3 []
_CURLY_QUOTE = "invalid character '[‘’“”]'"
_OTHER_LANGUAGE = r"(?m)^\s*(class \w+\s*\{|public[: ]|#include|impl \w+|func \w+|var \w+ = func)"
# What the error says, with the line that it points at; the Python 2; and the Python 3 for it
_PYTHON_2 = (
    (r"call to 'print'|^Syntax.*\n\s*print\s+[^\s(=]", "print x", "print(x)"),
    (r"name 'xrange' is not", "xrange", "range"),
    (r"name 'raw_input' is not", "raw_input", "input"),
    (r"name 'unichr' is not", "unichr", "chr"),
    (r"name 'long' is not", "long", "int"),
    (r"attribute 'iteritems'", "iteritems()", "items()"),
    (r"attribute 'itervalues'", "itervalues()", "values()"),
    (r"attribute 'has_key'", "d.has_key(k)", "k in d"),
    (r"attribute 'maxint'", "sys.maxint", "sys.maxsize"),
    (r"'filter' (has no len|object is not subscr)", "filter(…)", "list(filter(…))"),
    (r"'map' (has no len|object is not subscr)", "map(…)", "list(map(…))"),
    (r"parameters cannot be parenthesized", "lambda (a, b): a", "lambda pair: pair[0]"),
    (r"^Syntax.*\n.*<>", "<>", "!="),
)


def tidied(source: str) -> str:
    """Without what a web page or a chat adds. Every line keeps its number."""
    source = re.sub(_ODD_SPACES, " ", re.sub(_INVISIBLE, "", re.sub(r"\r\n?", "\n", source)))
    return textwrap.dedent(re.sub(_FENCE, "", source))


def known_cause(error: BaseException, source: str, line: int) -> Finding | None:
    """A plainer finding than the error's own words, if there is one."""
    if isinstance(error, SyntaxError) and re.search(_OTHER_LANGUAGE, source):
        return Finding("not_python")
    if isinstance(error, SyntaxError) and re.match(_CURLY_QUOTE, str(error)):
        return Finding("curly_quotes", {"line": line})
    if isinstance(error, TabError) or (
        isinstance(error, IndentationError)
        and all(re.search(indent, source) for indent in (r"(?m)^ *\t", r"(?m)^ +\S"))
    ):
        return Finding("tabs", {"line": line})
    if isinstance(error, ModuleNotFoundError):
        return Finding("no_module", {"name": str(error.name)[:100]})
    if isinstance(error, SyntaxError | NameError | AttributeError | TypeError):
        text = "".join(source.split("\n")[line - 1 : line])
        for sign, old, new in _PYTHON_2:
            if re.search(sign, f"{type(error).__name__} {error}\n{text}"):
                return Finding("python2", {"line": line, "old": old, "new": new})
    return None
