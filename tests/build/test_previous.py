from game.build.files import read_tree
from game.build.offline import RELEASE_SLOT, SERVICE_WORKER, built_service_worker
from game.build.previous import main
from game.build.publish import write_site
from tests.support.web.hosts import serving

OLD, NEW, RUNTIME = (
    f"{name}/game.zip" for name in ("app/" + "0" * 12, "app/" + "1" * 12, "runtime/" + "2" * 12)
)
LIVE = {"index.html": b"old", "gone.txt": b"old", OLD: b"old", RUNTIME: b"same"}
LIVE[SERVICE_WORKER] = built_service_worker(RELEASE_SLOT, "old", LIVE)
BUILD = {"index.html": b"new", NEW: b"new", RUNTIME: b"same"}


def after_keeping(live, folder):
    write_site(BUILD, folder, set())
    with serving(live) as url:
        main(url, str(folder))
    return read_tree(folder)


def test_the_live_releases_folders_join_the_new_one(tmp_path):
    assert after_keeping(LIVE, tmp_path) == BUILD | {OLD: b"old"}


def test_a_first_release_goes_ahead(tmp_path, capsys):
    assert after_keeping({}, tmp_path) == BUILD
    assert "404" in capsys.readouterr().err


def test_a_damaged_file_is_not_kept(tmp_path, capsys):
    assert after_keeping(LIVE | {OLD: b"ol"}, tmp_path) == BUILD
    assert "damaged" in capsys.readouterr().err
