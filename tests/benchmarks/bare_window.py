"""The baseline of start-up: a Qt window that shows the answer to one ORM query."""

import sys

from PySide6.QtWidgets import QApplication, QLineEdit, QMainWindow
from sqlalchemy import create_engine, select
from sqlalchemy.orm import DeclarativeBase, Mapped, Session, mapped_column


class Row(DeclarativeBase):
    pass


class CampaignRow(Row):
    __tablename__ = "campaign"

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]


app = QApplication([])
with Session(create_engine(f"sqlite:///{sys.argv[1]}")) as session:
    name = session.scalars(select(CampaignRow)).one().name
window = QMainWindow(windowTitle=name)
window.setCentralWidget(QLineEdit())
window.resize(1366, 720)
window.show()
app.exec()
