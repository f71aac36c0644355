"""Asking where to save, and taking what is dropped."""

import re
from pathlib import Path

from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QFileDialog, QWidget


def file_name(text: str) -> str:
    """Text made fit to name a file on any system."""
    return re.sub(r'[\\/:*?"<>|\x00-\x1f]', " ", text).strip(" .")[:80]


def ask_to_save(parent: QWidget, title: str, folder: Path, stem: str, suffix: str) -> Path | None:
    suggested = folder / f"{file_name(stem)}{suffix}"
    name = QFileDialog.getSaveFileName(
        parent, title, str(suggested), f"{suffix[1:].upper()} files (*{suffix})"
    )[0]
    return Path(name) if name else None


def dropped_files(event: QDropEvent) -> list[Path]:
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
