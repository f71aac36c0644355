"""Luck spends and talents, offered beside the roll with their price and effect."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QBoxLayout, QFrame, QWidget

from ...campaign import playing
from ...campaign.playing import Order, Prospect
from ...rules.buying import BUYABLE
from ...rules.character import Character
from ...rules.outcome import Offer, Outcome
from ..desk import Desk
from ..widgets.buttons import WideButton
from ..widgets.fields import Number
from ..widgets.layout import column, panel, reading_order, refill, row
from ..widgets.text import Label, tip

if TYPE_CHECKING:
    from ...campaign.ledger import Option


class SpendButton(QFrame):
    """Commits an order. If that rolls dice, a box beside it takes them."""

    def __init__(
        self,
        desk: Desk,
        text: str,
        then: Outcome,
        order: Callable[[], Order],
        commit: Callable[[Order], object],
    ) -> None:
        super().__init__()
        self._desk, self._order, self._commit = desk, order, commit
        asked = [(roll.slot, "D100") for roll in then.rolls if roll.natural is None]
        asked += [(each.slot, str(each.formula)) for each in then.amounts if each.total is None]
        self._slot, dice = asked[0] if asked else ("", "")
        self.button = WideButton(text, self._spend)
        self.box = Number(
            f"Dice for: {text}", placeholder=dice, width=max(48, 10 * len(dice) + 14), on_enter=self._spend
        )
        self.box.setToolTip(tip(f"The total of {dice}. Left empty, it is rolled."))
        self.setLayout(row((self.button, 1), self.box, gap=6))
        self.box.setHidden(not asked)

    def _spend(self) -> None:
        with self._desk.refusals():
            self._commit(replace(self._order(), typed={self._slot: self.box.dice}))


def option_button(desk: Desk, option: "Option") -> SpendButton:
    text = f"Spend {option.price}: {option.text}" if option.price else option.text
    return SpendButton(desk, text, option.then, lambda: option.order, desk.play)


def wording(prospect: Prospect, now: Outcome) -> str:
    offer, then = prospect
    text = f"Spend {offer.price}: {offer.text}" if offer.price else offer.text
    effect = then.verdict.headline
    if offer.before_dice or effect == now.verdict.headline or not effect or effect.endswith(" success"):
        return text
    return f"{text}. {effect}"


def aftermath(payer: Character, offers: list[Offer]) -> str:
    """What each of somebody's offers would leave them, counting those already taken."""
    luck = payer.spendable_luck - sum(offer.price for offer in offers if offer.taken)
    if luck < payer.spendable_luck:
        left = [luck]
    else:
        left = list(dict.fromkeys(luck - offer.price for offer in offers if offer.price))
    if not left:
        return ""
    unticked = payer.is_hero and any(offer.spend.option in BUYABLE for offer in offers)
    figures = " or ".join(", ".join(map(str, left)).rsplit(", ", 1))
    return f"Leaves {figures}.{' A bought roll earns no tick.' * unticked}"


class Offers(QFrame):
    """The offers of one action, under the name of whoever would pay."""

    def __init__(self, desk: Desk, *, wide: bool = False) -> None:
        super().__init__()
        self._desk, self._wide = desk, wide
        self._shown: object = None
        self.setObjectName("offers")
        self._list = column(gap=4, margin=8)
        self.setLayout(self._list)

    def show_choices(
        self, now: Outcome, prospects: list[Prospect], toggle: Callable[[Prospect], object]
    ) -> None:
        """Before the action is applied, each offer is a toggle."""

        def button(prospect: Prospect) -> QWidget:
            made = WideButton(wording(prospect, now), partial(toggle, prospect))
            made.setCheckable(True)
            made.setChecked(prospect.offer.taken)
            return made

        self._show(now, prospects, None, button)

    def show_amendments(
        self, now: Outcome, prospects: list[Prospect], deed: int, commit: Callable[[Order], object]
    ) -> None:
        """After it, taking an offer is an action of its own."""

        def button(prospect: Prospect) -> QWidget:
            order = partial(self._desk.ask, playing.amendment, deed, prospect.offer.spend)
            return SpendButton(self._desk, wording(prospect, now), prospect.then, order, commit)

        self._show(now, prospects, deed, button)

    def take_first(self) -> None:
        for button in self._buttons()[:1]:
            button.click()

    def take_keyboard(self) -> None:
        for button in self._buttons()[:1]:
            button.setFocus()

    def _buttons(self) -> list[WideButton]:
        return [each for each in reading_order(self.layout()) if isinstance(each, WideButton)]

    def clear(self) -> None:
        self._shown = None
        refill(self._list, [])
        self.hide()

    def _show(
        self, now: Outcome, prospects: list[Prospect], deed: int | None, button: Callable[[Prospect], QWidget]
    ) -> None:
        payers = {each.offer.who: now.before.characters[each.offer.who] for each in prospects}
        if deed is not None:
            payers = {each.offer.who: each.then.before.characters[each.offer.who] for each in prospects}
        shown = (
            deed,
            [(each.offer, wording(each, now)) for each in prospects],
            [each.luck for each in payers.values()],
        )
        if shown != self._shown:
            self._shown = shown
            groups = []
            for who, payer in payers.items():
                own = [each for each in prospects if each.offer.who == who]
                title = self._title(payer, [each.offer for each in own])
                groups.append(panel(column(title, *map(button, own), gap=4)))
            refill(self._list, groups)
        self.setVisible(bool(prospects))

    def _title(self, payer: Character, offers: list[Offer]) -> QBoxLayout:
        note = Label(aftermath(payer, offers), "small", wrap=not self._wide)
        if not note.text():
            note.hide()
        name = f"{payer.name} has {payer.luck} Luck" if note.text() else payer.name
        heading = Label(name, "heading", wrap=True)
        return row((heading, 1), note) if self._wide else column(heading, note, gap=0)
