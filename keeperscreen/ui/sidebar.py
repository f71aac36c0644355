"""Always at the side: the party, whatever is owed or on offer, and the journal."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QTextBrowser, QWidget

from ..campaign import journal, ledger, playing, roster, settings
from ..campaign.clock import spoken
from ..campaign.encounters import fights
from ..campaign.gate import EVERYTHING
from ..campaign.playing import Done
from ..campaign.story import events
from ..rules.character import Character, Condition
from ..rules.derived import HIGHEST_LUCK
from ..rules.words import excerpt
from . import theme
from .desk import Desk, View
from .shared.offers import Offers, option_button
from .shared.owed_row import owed_rows
from .shared.tags import condition_tags
from .widgets.buttons import Button, icon_button
from .widgets.layout import MARGIN, STRETCH, column, panel, refill, row, scrolling
from .widgets.painting import TAG_HEIGHT, Tag, draw_tags, meter, tag_places, write
from .widgets.text import Elided, Label, tip

WIDTH = 284
JOURNAL_LINES = 30
_INNER = WIDTH - 2 * MARGIN - 10
_GOING_DOWN = {Condition.UNCONSCIOUS, Condition.DYING, Condition.DEAD, Condition.HOLDING_ON}


class HeroCard(QWidget):
    def __init__(self, desk: Desk, who: int) -> None:
        super().__init__()
        self._open = partial(desk.wanted.emit, "Staff", who)
        self._name = ""
        self._pools: list[tuple[str, int | None, int | None, str]] = []
        self._tags: list[tuple[Tag, QRectF]] = []

    def present(self, hero: Character, full_hp: int | None, tags: list[Tag]) -> None:
        self._name, self._tags = hero.name, tag_places(tags, _INNER)
        self._pools = [
            ("HP", hero.hp, full_hp, "bad"),
            ("SAN", hero.san, hero.sheet.max_san, "san"),
            ("Luck", hero.luck, HIGHEST_LUCK, "accent"),
            ("MP", hero.mp, hero.sheet.full_mp, "mp"),
        ]
        pools = ", ".join(
            f"{name} {value} of {most}" for name, value, most, _ in self._pools if value is not None
        )
        self.setAccessibleName(", ".join([hero.name, pools, *(tag.text for tag in tags)]))
        self.setToolTip(tip(self.accessibleName()))
        self.setFixedHeight(62 + int(self._tags[-1][1].y() + TAG_HEIGHT + 4 if tags else 0))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        step = (self.width() + 8) / len(self._pools)
        with QPainter(self) as painter:
            write(painter, QRectF(0, 4, self.width(), 22), self._name, bold=True)
            for index, (name, value, most, token) in enumerate(self._pools):
                left = index * step
                used = write(painter, QRectF(left, 28, step, 18), name, "dim", 12) + 4
                write(
                    painter,
                    QRectF(left + used, 27, step - used, 18),
                    "–" if value is None else str(value),
                    bold=True,
                )
                meter(painter, QRectF(left, 48, step - 8, 5), value, most, token)
            draw_tags(painter, self._tags, 0, 59)
            painter.fillRect(0, self.height() - 1, self.width(), 1, theme.colour("line"))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._open()


class Sidebar(View):
    watches = EVERYTHING

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.setObjectName("sidebar")
        self.setFixedWidth(WIDTH)
        self.cards: dict[int, HeroCard] = {}
        self._prompts: dict[object, QWidget] = {}
        self._deed: int | None = None
        self._card_list, self._prompt_list = column(gap=0), column(gap=6)
        self._nobody = Label("No heroes yet. Make or import them on the Staff tab.", "dim", wrap=True)
        self.offers = Offers(desk)
        self.journal = QTextBrowser()
        self.journal.setProperty("kind", "bare")
        self.journal.setAccessibleName("Journal")
        self.journal.setFont(theme.font(13))
        self.journal.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.journal.setMinimumHeight(90)
        self.journal.document().setDocumentMargin(0)
        self.journal.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        heading = row(
            Label("Journal", "heading"),
            STRETCH,
            Button("All", lambda: desk.wanted.emit("Journal", None), "quiet"),
        )
        body = column(
            Label("At the table", "heading"),
            self._nobody,
            self._card_list,
            self._prompt_list,
            self.offers,
            heading,
            (self.journal, 1),
            gap=6,
        )
        self.setLayout(column(scrolling(body), margin=MARGIN))
        desk.played.connect(self._played)

    def refresh(self) -> None:
        party, battle = self.desk.ask(roster.party), self.desk.ask(fights.running)
        switches = self.desk.ask(settings.overview).switches
        self.cards = {hero.id: self.cards.get(hero.id) or HeroCard(self.desk, hero.id) for hero in party}
        for hero in party:
            combatant = battle.combatant(hero.id) if battle else None
            aiming = [Tag("aiming")] if combatant and combatant.fighter.aiming_at is not None else []
            self.cards[hero.id].present(hero, hero.sheet.full_hp(switches), condition_tags(hero) + aiming)
        refill(self._card_list, self.cards.values())
        self._nobody.setVisible(not party)
        self._show_prompts(party)
        self._show_offers()
        self._show_journal()

    def _show_prompts(self, party: list[Character]) -> None:
        """A box for each character with something owed or on offer. One that is unchanged is left alone."""
        old, self._prompts = self._prompts, {}
        falling = [hero for hero in party if hero.conditions & _GOING_DOWN]
        for character in {each.id: each for each in (*falling, *self.desk.ask(roster.owing))}.values():
            spends = self.desk.ask(ledger.rescues, character.id) if character.is_hero else []
            options = [option for spend in spends for option in spend.options]
            key = (
                character.id,
                character.name,
                character.owed,
                tuple((each.price, each.text) for each in options),
            )
            if character.owed or options:
                self._prompts[key] = old.get(key) or self._prompt(character, options)
        for event in self.desk.ask(events.due):
            self._prompts[event] = old.get(event) or self._due(event)
        refill(self._prompt_list, self._prompts.values())

    def _due(self, event: events.Event) -> QWidget:
        done = icon_button("check", "Dealt with", lambda: self.desk.do(events.deal_with, event.id, True))
        heading = row((Elided(f"Due {spoken(event.due)}", "heading"), 1), done)
        return panel(column(heading, Label(excerpt(event.text, 200), wrap=True), gap=0, margin=8), "offers")

    def _prompt(self, character: Character, options: list[ledger.Option]) -> QWidget:
        owed = owed_rows(self.desk, character.id, character.owed)
        spends = (option_button(self.desk, option) for option in options)
        return panel(
            column(Label(character.name, "heading", wrap=True), *owed, *spends, gap=4, margin=8), "offers"
        )

    def _played(self, done: Done) -> None:
        self._deed = done.deed
        self._show_offers()

    def _show_offers(self) -> None:
        stored = self._deed and self.desk.ask(playing.recall_if_latest, self._deed)
        if self._deed and stored:
            # Room is short here, so a roll that has won is left in peace.
            won = {roll.slot for roll in stored.outcome.rolls if roll.won}
            first = {each.offer.spend.slot: each for each in reversed(stored.prospects)}
            prospects = [each for slot, each in reversed(first.items()) if slot not in won]
            self.offers.show_amendments(stored.outcome, prospects, self._deed, self.desk.play)
        else:
            self.offers.clear()

    def _show_journal(self) -> None:
        spacing = QTextBlockFormat()
        spacing.setBottomMargin(6)
        cursor = QTextCursor(self.journal.document())
        cursor.beginEditBlock()  # So that it is laid out once.
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.removeSelectedText()
        cursor.setBlockFormat(spacing)
        cursor.insertText("\n".join(self.desk.ask(journal.latest_actions, JOURNAL_LINES)))
        cursor.endEditBlock()
        self.journal.moveCursor(QTextCursor.MoveOperation.Start)
