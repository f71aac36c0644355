"""Importing characters: a preview of what was read and what was not, and then one undo step."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QPlainTextEdit, QWidget

from ....campaign import importing, settings
from ....rules.character import Role
from ....rules.derived import CHARACTERISTICS
from ....rules.errors import Refusal
from ...desk import Desk
from ...widgets.buttons import Button, Tick
from ...widgets.dialog import Dialog
from ...widgets.fields import Picker
from ...widgets.layout import STRETCH, row
from ...widgets.table import Column, Row, Table
from ...widgets.text import Elided, Label


class ImportDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, show: Callable[[int], object]) -> None:
        super().__init__(parent, "Import characters")
        self._desk, self._show = desk, show
        self._switches = desk.ask(settings.overview).switches
        self._reading = importing.Reading((), (), "")
        self.source = Elided("Choose a character file.", "dim")
        self.role = Picker[Role]("Role", self._present, [(role.title(), role) for role in Role])
        self.pulp_hp = Tick("", lambda on: self._present(), checked=True)
        numbers = (Column(name, 46, numeric=True) for name in (*CHARACTERISTICS, "HP", "SAN", "Luck"))
        self.people = Table[int]("Characters read", Column("Name"), *numbers)
        self.report = QPlainTextEdit(readOnly=True)
        self.report.setAccessibleName("What was read")
        self.arrange(
            row(Button("Choose a file…", self.browse), (self.source, 1)),
            self.people,
            row(Label("As", "dim"), self.role, self.pulp_hp, STRETCH),
            (self.report, 1),
            verb="Import",
            act=self._import,
        )
        self.resize(860, 520)
        self._present()

    def browse(self) -> None:
        if name := QFileDialog.getOpenFileName(self, "A character file")[0]:
            self.load(Path(name))

    def load(self, path: Path) -> None:
        try:
            self._reading = self._desk.ask(importing.read, path)
        except Refusal as refusal:
            self.trouble.say(str(refusal), "bad")
            return
        self.trouble.say("")
        self.source.setText(f"{path.name}: {self._reading.format}")
        self.role.select(self._reading.records[0].character.sheet.role)
        self._present()

    def _records(self, *, pulp: bool) -> list[importing.Record]:
        records = [importing.with_role(each, self.role.value) for each in self._reading.records]
        return [importing.with_pulp_hp(each, self._switches) for each in records] if pulp else records

    def _present(self) -> None:
        offers = [
            hp
            for each in self._records(pulp=False)
            if (hp := importing.pulp_hp_on_offer(each.character, self._switches))
        ]
        self.pulp_hp.setText(f"Give this classic sheet Pulp hit points: {', '.join(map(str, offers))}")
        self.pulp_hp.setVisible(bool(offers))
        records = self._records(pulp=self.pulp_hp.isChecked())
        rows, report = [], []
        for index, record in enumerate(records):
            person = record.character
            stats = map(person.sheet.characteristics.get, CHARACTERISTICS)
            rows.append(Row(index, (person.name, *stats, person.hp, person.san, person.luck)))
            report += [*importing.contents(record), *importing.remarks(record, self._switches)]
        self.people.fill(rows)
        self.report.setPlainText(
            "\n\n".join([*(f"Not read: {each}" for each in self._reading.unread), *report])
        )
        self.confirm.setEnabled(bool(records))

    def _import(self) -> None:
        added = self._desk.campaign.run(importing.bring_in, self._records(pulp=self.pulp_hp.isChecked()))
        self._show(added[0])
