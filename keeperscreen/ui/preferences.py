"""What is remembered on this computer, apart from any campaign."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings, QStandardPaths

MOST_RECENT = 8


class Preferences:
    def __init__(self, store: QSettings | None = None) -> None:
        self._store = store or QSettings()

    def _strings(self, key: str) -> list[str]:
        return [str(each) for each in self._store.value(key, [], list)]  # type: ignore[attr-defined]

    @property
    def recent(self) -> list[Path]:
        return [Path(each) for each in self._strings("recent")]

    def note_opened(self, path: Path) -> None:
        paths = dict.fromkeys(map(str, (path.resolve(), *self.recent)))
        self._store.setValue("recent", list(paths)[:MOST_RECENT])
        self._store.sync()  # So that it reopens even after a crash.

    @property
    def folder(self) -> Path:
        """Where new campaigns go unless the Keeper says otherwise."""
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        return Path(self.text("folder") or Path(documents) / "Keeper's Screen")

    @property
    def geometry(self) -> QByteArray:
        return QByteArray.fromBase64(self.text("geometry").encode())

    def text(self, key: str) -> str:
        return str(self._store.value(key, ""))

    def keep(self, key: str, value: str | QByteArray) -> None:
        self._store.setValue(key, value if isinstance(value, str) else value.toBase64().toStdString())
