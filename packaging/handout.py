"""From PyInstaller's folder to the file that is handed out, for each platform."""

import os
import platform
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
MIB = 2**20
LINUX_LIMIT_MIB = 140


def for_linux(folder: Path, version: str) -> None:
    for file in (HERE / "linux").iterdir():
        shutil.copy(file, folder)
    shutil.copy(HERE.parent / "resources/icons/app.svg", folder / "keeperscreen.svg")
    if missing := missing_libraries(folder / "_internal"):
        sys.exit(f"The app would not open without {', '.join(missing)}; install them and build again.")
    if (size := size_mib(folder)) > LINUX_LIMIT_MIB:
        sys.exit(f"{folder} is {size:.1f} MiB, over the limit of {LINUX_LIMIT_MIB}.")
    archive = _beside(folder, version, "linux", ".tar.gz")
    with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
        tar.add(folder, folder.name, filter=_anonymous)
    _announce(folder, archive)


def for_windows(folder: Path, version: str) -> None:
    archive = shutil.make_archive(str(_beside(folder, version, "windows")), "zip", folder.parent, folder.name)
    _announce(folder, Path(archive))
    # NSIS does not put itself on the path.
    makensis = shutil.which("makensis") or shutil.which(
        os.path.expandvars(r"%ProgramFiles(x86)%\NSIS\makensis.exe")
    )
    if not makensis:
        print("NSIS is not installed, so no installer was made.")
        return
    setup = _beside(folder, version, "windows", "-setup.exe")
    defines = [f"-DVERSION={version}", f"-DFOLDER={folder}", f"-DSETUP={setup}"]
    subprocess.run([makensis, "-V2", *defines, HERE / "windows/installer.nsi"], check=True)
    _announce(setup)


def for_macos(bundle: Path, version: str) -> None:
    archive = _beside(bundle, version, "macos", ".zip")
    # Python's zipfile would lose the links that the bundle's signature covers.
    subprocess.run(["ditto", "-c", "-k", "--keepParent", bundle, archive], check=True)
    _announce(bundle, archive)


def missing_libraries(folder: Path) -> list[str]:
    """What the folder's libraries link to and cannot find. PyInstaller only warns of these."""
    listing = subprocess.run(
        ["ldd", *folder.rglob("*.so*")],
        env=os.environ | {"LD_LIBRARY_PATH": str(folder), "LC_ALL": "C"},
        capture_output=True,
        text=True,
        check=True,
    ).stdout
    names = set(re.findall(r"(\S+) => not found", listing))
    # Wayland's own are never shipped: a desktop that needs them has them.
    return sorted(name for name in names if not name.startswith("libwayland-"))


def size_mib(path: Path) -> float:
    return sum(each.lstat().st_size for each in (path, *path.rglob("*"))) / MIB


def _beside(folder: Path, version: str, system: str, ending: str = "") -> Path:
    return folder.with_name(f"keeperscreen-{version}-{system}-{platform.machine().lower()}{ending}")


def _anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def _announce(*paths: Path) -> None:
    for path in paths:
        print(f"{size_mib(path):6.1f} MiB  {path}")
