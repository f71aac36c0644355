"""One relic: its powers, its cost and its history of custody."""

from functools import partial

from PySide6.QtWidgets import QFrame

from ....campaign import relics, roster
from ....campaign.matching import matches
from ...desk import Desk
from ...widgets.buttons import Button
from ...widgets.fields import Field, Line, Notes, labelled
from ...widgets.layout import MARGIN, column, row
from ...widgets.table import Column, Row, Table
from ...widgets.text import Elided

_COSTS = {"mp_cost": ("MP cost", "1D6"), "san_cost": ("SAN cost", "0/1D4"), "other_cost": ("Other cost", "")}


class RelicCard(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setObjectName("card")
        self._desk = desk
        self._id = 0
        self.fields = {"name": Field("Name of the relic", partial(self._edit, "name"), kind="title")}
        self.fields |= {name: Field(title, partial(self._edit, name)) for name, (title, _) in _COSTS.items()}
        self.texts = {name: Notes(name.title(), partial(self._edit, name)) for name in ("powers", "notes")}
        self.holder = Elided(kind="heading")
        self.to = Line("New holder", placeholder="A character or a place", on_enter=self._hand_over)
        self.how = Line("How", placeholder="How it came about", on_enter=self._hand_over)
        self.custody = Table[int](
            "Custody",
            Column("Holder", 220),
            Column("How"),
            Column("Date", 110),
            Column("Session", 64, numeric=True),
            empty="Nobody has held it yet.",
        )
        costs = (
            (labelled(f"{title}{f', as {hint}' if hint else ''}", self.fields[name]), 1 if hint else 3)
            for name, (title, hint) in _COSTS.items()
        )
        self.setLayout(
            column(
                row(
                    (self.fields["name"], 1),
                    Button("Delete", lambda: desk.do(relics.remove, self._id), "quiet"),
                ),
                (row(*(labelled(name.title(), box) for name, box in self.texts.items())), 1),
                row(*costs),
                self.holder,
                row(self.to, self.how, Button("Hand over", self._hand_over)),
                (self.custody, 1),
                gap=MARGIN,
                margin=MARGIN,
            )
        )

    def present(self, relic: relics.Relic) -> None:
        self._id = relic.id
        for name, field in self.fields.items():
            field.present(getattr(relic, name))
        for name, box in self.texts.items():
            box.present(getattr(relic, name))
        self.holder.setText(f"Now with: {relic.holder.holder}" if relic.holder else "Custody")
        self.to.suggest([each.name for each in self._desk.ask(roster.in_play)])
        self.custody.fill(
            Row(number, (each.holder, each.how, f"{each.clock:%d %b %Y}", each.session or "–"))
            for number, each in reversed(list(enumerate(relic.custody)))
        )

    def _edit(self, field: str, text: str) -> None:
        self._desk.do(relics.edit, self._id, field, text)

    def _hand_over(self) -> None:
        """Whatever does not name one character is taken as a place."""
        named = matches(self.to.text(), ((each.name, each.id) for each in self._desk.ask(roster.in_play)))
        with self._desk.refusals():
            to = named[0][1] if len(named) == 1 else self.to.text()
            self._desk.campaign.run(relics.hand_over, self._id, to, self.how.text())
            self.to.clear()
            self.how.clear()
