from pathlib import Path

import msgspec
import notices
import pytest
from PySide6 import QtCore


def test_the_licences_follow_what_is_shipped() -> None:
    text = notices.for_files([Path(msgspec.__file__), Path(QtCore.__file__)])
    assert f"msgspec {msgspec.__version__}" in text
    assert "Jim Crist-Harif" in text
    assert "GNU LESSER GENERAL PUBLIC LICENSE\n                       Version 3" in text
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in text
    assert "SQLAlchemy" not in text


def test_a_package_with_no_licence_fails_the_build(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    (info := tmp_path / "nameless-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: nameless\nVersion: 1\n")
    (info / "RECORD").write_text("nameless.py,,\n")
    (module := tmp_path / "nameless.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(SystemExit, match="nameless would be shipped"):
        notices.for_files([module])
