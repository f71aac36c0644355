"""The Staff tab: the roster at the left, and one character's sheet at the right."""

from functools import partial

from ....campaign import roster, settings
from ....campaign.matching import matches
from ....rules.character import Role
from ...desk import Desk, View
from ...importing import ImportDialog
from ...widgets.buttons import Button, Chip
from ...widgets.fields import Line
from ...widgets.layout import MARGIN, STRETCH, card, row
from ...widgets.table import Column, Row, Table
from ...widgets.text import Elided, Label
from .sheet import SheetCard


def _standing(listing: roster.Listing) -> str:
    return "retired" if listing.retired else "template" if listing.template else listing.role


class StaffTab(View):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.organisation = Elided(kind="heading")
        self.search = Line("Find, or name somebody new", self.refresh, placeholder="Find, or type a new name")
        self.retired = Chip("Retired", lambda on: self.refresh())
        self.people = Table[int](
            "Roster",
            Column(""),
            Column("", 72),
            empty="Nobody here. Type a name and add them, or import a player's file.",
        )
        self.people.on_pick = self._show_sheet
        self.new_hero = Button("New hero", partial(self._create, Role.HERO))
        self.new_other = Button("New NPC", partial(self._create, Role.NPC))
        self.sheet = SheetCard(desk, self.reveal)
        self._nothing = card(
            Label("The staff", "heading"),
            Label("Begin with your heroes", "answer"),
            Label(
                "Import a player's character file, or type a name at the left. A name is enough.",
                "dim",
                wrap=True,
            ),
            STRETCH,
        )
        left = card(
            self.organisation,
            self.search,
            (self.people, 1),
            row(self.new_hero, self.new_other, gap=6),
            row((Button("Import…", self.open_import), 1), self.retired, gap=6),
            width=262,
        )
        self.setLayout(row(left, (self.sheet, 1), (self._nothing, 1), gap=MARGIN, margin=MARGIN))

    def refresh(self) -> None:
        self.organisation.setText(self.desk.ask(settings.overview).organisation or "The staff")
        everyone = [
            each
            for each in self.desk.ask(roster.on_the_books)
            if self.retired.isChecked() or not each.retired
        ]
        if self.search.text().strip():
            named = ((f"{each.name} {each.post} {_standing(each)}", each) for each in everyone)
            everyone = [each for _, each in matches(self.search.text(), named, closest=False)]
        self.people.fill(
            Row(each.id, (each.name, _standing(each)), dim=each.retired or bool(each.fight_id))
            for each in everyone
        )
        if self.people.key is None and everyone:
            self.people.select(everyone[0].id)
        self._show_sheet()

    def reveal(self, subject: object) -> None:
        if isinstance(subject, int):
            self.search.clear()
            self.refresh()
            self.people.select(subject)
            self._show_sheet()
        else:
            self.search.take_keyboard()

    def open_import(self) -> ImportDialog:
        dialog = ImportDialog(self, self.desk, self.reveal)
        dialog.open()
        return dialog

    def _show_sheet(self) -> None:
        who = self.people.key
        self.sheet.setVisible(who is not None)
        self._nothing.setVisible(who is None)
        if who is not None:
            self.sheet.present(who)

    def _create(self, role: Role) -> None:
        typed = self.search.text().strip()
        if who := self.desk.do(roster.create, typed or f"New {'hero' if role is Role.HERO else 'NPC'}", role):
            self.reveal(who)
            (self.sheet.numbers.boxes["STR"] if typed else self.sheet.fields["name"]).take_keyboard()
