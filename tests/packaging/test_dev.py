import os
import re
import sys
import tomllib
from pathlib import Path

import dev
import pytest

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="system packages are Linux's concern")
CURSOR = {"libxcb-cursor.so.0": "libxcb-cursor0"}


def canonical(requirement: str) -> str:
    return re.split(r"[^\w-]", requirement)[0].lower().replace("_", "-")


def test_every_dependency_has_an_exact_version() -> None:
    project = tomllib.loads((dev.ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = {
        canonical(each) for each in (*project["dependencies"], *project["optional-dependencies"]["dev"])
    }
    pinned = {canonical(line) for line in dev.CONSTRAINTS.read_text().splitlines() if "==" in line}
    assert needed - pinned == set()


def test_an_unknown_command_gets_the_usage(capsys: pytest.CaptureFixture[str]) -> None:
    assert dev.main(["launch"]) == 2
    assert "run|test|bench|build" in capsys.readouterr().err


class Checkout:
    """A checkout whose installs are counted and not carried out."""

    def __init__(self, root: Path) -> None:
        self.root, self.installs, self.online = root, 0, True

    def succeeds(self, *command: str | Path) -> bool:
        self.installs += "install" in command
        return self.online


@pytest.fixture
def checkout(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Checkout:
    checkout = Checkout(tmp_path)
    monkeypatch.setattr(dev, "PYTHON", tmp_path / dev.PYTHON.relative_to(dev.ROOT))
    monkeypatch.setattr(dev, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(dev, "CONSTRAINTS", tmp_path / "constraints.txt")
    monkeypatch.setattr(dev, "ROOT", tmp_path)
    monkeypatch.setattr(dev, "succeeds", checkout.succeeds)
    (tmp_path / "pyproject.toml").touch()
    (tmp_path / "constraints.txt").touch()
    return checkout


@pytest.mark.parametrize(
    ("changed", "installs"), [("README.md", 1), ("pyproject.toml", 2), ("constraints.txt", 2)]
)
def test_it_reinstalls_only_when_the_dependencies_change(
    checkout: Checkout, changed: str, installs: int
) -> None:
    dev.prepare_venv()
    (checkout.root / changed).write_text("# changed")
    dev.prepare_venv()
    assert checkout.installs == installs


def test_a_failed_install_is_tried_again(checkout: Checkout) -> None:
    checkout.online = False
    with pytest.raises(SystemExit, match="could not be installed"):
        dev.prepare_venv()
    checkout.online, checkout.installs = True, 0
    dev.prepare_venv()
    assert checkout.installs == 1


@linux_only
def test_a_library_that_does_not_load_is_lacking(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(dev, "QT_LIBRARIES", {"libc.so.6": "libc6", "libnecronomicon.so.1": "necronomicon"})
    assert dev.lacking("run") == {"libnecronomicon.so.1": "necronomicon"}


def put_on_path(folder: Path, *programs: str, status: int = 0) -> None:
    """Programs that only say how they were called."""
    for name in programs:
        (folder / name).write_text(f'#!/bin/sh\necho {name} "$@"\nexit {status}\n')
        (folder / name).chmod(0o755)


@linux_only
@pytest.mark.parametrize(("user", "apt"), [(0, "apt-get"), (1000, "sudo apt-get")])
def test_debian_is_told_and_then_installs(
    user: int, apt: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch, capfd: pytest.CaptureFixture[str]
) -> None:
    put_on_path(tmp_path, "apt-get", "sudo")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(os, "geteuid", lambda: user)
    dev.install_system_packages(CURSOR)
    assert capfd.readouterr().err.splitlines() == [
        f"Installing system packages with {apt}: libxcb-cursor0",
        f"{apt} update -qq",
        f"{apt} install -qq --no-install-recommends libxcb-cursor0",
    ]


@linux_only
@pytest.mark.parametrize("programs", [(), ("apt-get", "sudo")], ids=["no apt", "apt fails"])
def test_otherwise_the_libraries_are_named(
    programs: tuple[str, ...],
    tmp_path: Path,
    monkeypatch: pytest.MonkeyPatch,
    capfd: pytest.CaptureFixture[str],
) -> None:
    put_on_path(tmp_path, *programs, status=100)
    monkeypatch.setenv("PATH", str(tmp_path))
    dev.install_system_packages(CURSOR)
    assert "libxcb-cursor.so.0 (on Debian, libxcb-cursor0)" in capfd.readouterr().err
