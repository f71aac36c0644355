"""The reference card for what a form is about, in the room that the form leaves."""

from PySide6.QtWidgets import QWidget

from ...campaign import cards, settings
from ..desk import Desk, View
from ..widgets.layout import GAP, column, panel, refill, row
from ..widgets.text import Label


class RuleCards(View):
    watches = frozenset({"campaign"})

    def __init__(self, desk: Desk, *titles: str) -> None:
        super().__init__(desk)
        self._titles = titles
        self._shown: list[cards.Card] = []
        self._list = column()
        self._list.setContentsMargins(0, GAP, 0, 0)
        self.setLayout(self._list)

    def turn_to(self, *titles: str) -> None:
        if titles != self._titles:
            self._titles = titles
            self.refresh()
        self.setVisible(bool(titles))

    def refresh(self) -> None:
        every = {card.title: card for card in cards.cards(self.desk.ask(settings.overview).switches)}
        wanted = [every[title] for title in self._titles]
        if wanted != self._shown:
            self._shown = wanted
            refill(self._list, map(_laid_out, wanted))


def _laid_out(card: cards.Card) -> QWidget:
    table = (row(*((Label(cell, "small", wrap=True), 1) for cell in cells)) for cells in card.table)
    paragraphs = (Label(text, "small", wrap=True) for text in card.paragraphs)
    layout = column(Label(card.title, "heading", wrap=True), *paragraphs, *table, gap=4)
    layout.setContentsMargins(0, GAP, 0, 0)
    return panel(layout, "ruled")
