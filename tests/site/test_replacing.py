"""A build replaces only what a build wrote."""

import pytest

from cloakdice.publish.replacing import LISTING, replace_build

OWNERS = {"CNAME": "example.org", ".nojekyll": "", "crows/notes.txt": "mine", ".git/HEAD": "ref"}


def write(folder, contents):
    for name, text in contents.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def contents(folder):
    found = (file for file in folder.rglob("*") if file.is_file() and not file.name.startswith(".cloakdice"))
    return {file.relative_to(folder).as_posix(): file.read_text() for file in found}


@pytest.mark.parametrize("has_listing", [True, False], ids=["this release", "the first release"])
def test_the_owners_files_stay_and_the_earlier_builds_go(tmp_path, has_listing):
    worker = 'var e={version:"1",paths:["","crows/","gone/","assets/old.js"]};'
    first = {"index.html": "1", "crows/index.html": "1", "gone/index.html": "1", "assets/old.js": "1", "sw.js": worker}
    out = tmp_path / "out"
    replace_build(out, write(tmp_path / "first", first), "1")
    if not has_listing:
        (out / LISTING).unlink()
    write(out, OWNERS)
    second = {"index.html": "2", "assets/new.js": "2", "sw.js": "2"}
    replace_build(out, write(tmp_path / "second", second), "2")
    assert contents(out) == OWNERS | second
    assert not (out / "gone").exists()
