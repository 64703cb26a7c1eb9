from game.build.cache import ENTRIES_KEPT, cached


def test_an_entry_is_made_once_for_its_inputs(tmp_path):
    assert cached(tmp_path, {"a": b"1"}, lambda: b"first").read_bytes() == b"first"
    assert cached(tmp_path, {"a": b"1"}, lambda: b"second").read_bytes() == b"first"
    assert cached(tmp_path, {"a": b"2"}, lambda: b"third").read_bytes() == b"third"


def test_the_cache_does_not_grow_for_ever(tmp_path):
    for number in range(ENTRIES_KEPT + 3):
        newest = cached(tmp_path, {str(number): b""}, bytes)
    assert newest.exists()
    assert len(list(tmp_path.iterdir())) == ENTRIES_KEPT
