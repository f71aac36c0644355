import os
import subprocess
import sys
import tarfile
from pathlib import Path

import handout
import pytest
from msgspec import _core as real_library

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the Linux archive")


@pytest.fixture
def folder(tmp_path: Path) -> Path:
    folder = tmp_path / 'Musée "$5"' / "keeperscreen"
    (folder / "_internal").mkdir(parents=True)
    (folder / "_internal/plugin.so").write_bytes(Path(real_library.__file__).read_bytes())
    return folder


def test_the_archive_is_one_folder_with_a_desktop_entry(folder: Path) -> None:
    handout.for_linux(folder, "1.2.3")
    (archive,) = folder.parent.glob("keeperscreen-1.2.3-linux-*.tar.gz")
    with tarfile.open(archive) as tar:
        assert {"keeperscreen/keeperscreen.desktop", "keeperscreen/_internal/plugin.so"} <= {*tar.getnames()}
        assert tar.getmember("keeperscreen/add-to-menu.sh").mode & 0o100


def test_a_missing_library_fails_the_build(folder: Path) -> None:
    plugin = folder / "_internal/plugin.so"
    plugin.write_bytes(plugin.read_bytes().replace(b"libc.so.6", b"libxcb-no"))
    with pytest.raises(SystemExit, match="would not open without libxcb-no"):
        handout.for_linux(folder, "1.2.3")
    assert not list(folder.parent.glob("*.tar.gz"))


def test_a_folder_over_the_limit_fails_the_build(folder: Path) -> None:
    with (folder / "ballast").open("wb") as ballast:
        ballast.truncate(140 * handout.MIB)
    with pytest.raises(SystemExit, match="over the limit of 140"):
        handout.for_linux(folder, "1.2.3")


def test_the_menu_entry_names_the_program_wherever_it_was_unpacked(folder: Path, tmp_path: Path) -> None:
    handout.for_linux(folder, "1.2.3")
    subprocess.run([folder / "add-to-menu.sh"], env=os.environ | {"XDG_DATA_HOME": str(tmp_path)}, check=True)
    entry = (tmp_path / "applications/keeperscreen.desktop").read_text(encoding="utf-8").splitlines()
    assert [line for line in entry if line.startswith("Exec=")] == [
        rf'Exec="{tmp_path}/Musée \\"\\$5\\"/keeperscreen/keeperscreen" %f'
    ]
