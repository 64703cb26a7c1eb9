"""A page's markup stays in the document once it has been opened, beside every other page's."""

import re
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_no_two_elements_share_an_id_on_any_pages():
    paths = [ROOT / "index.html", *(ROOT / "static/pages").rglob("*.html")]
    ids = Counter(re.findall(r'\sid="([^"]+)"', "".join(path.read_text("utf-8") for path in paths)))
    assert {"board", "insights", "lab"} <= set(ids)
    assert [name for name, count in ids.items() if count > 1] == []
