"""Every key and every quick-entry line."""

from ... import __version__
from ...campaign.quick.verbs import CHARACTER_VERBS, TABLE_VERBS
from ..desk import Desk, View
from ..widgets.layout import MARGIN, card, row
from ..widgets.table import Column, Row, Table
from ..widgets.text import Label

_KEYS = (
    ("Ctrl+K", "quick entry, and finding anything"),
    ("Tab, Up, Down", "in quick entry: complete; choose; recall a line"),
    ("Ctrl+1, 2, 3 …", "the tabs"),
    ("Ctrl+Z, Ctrl+Y", "undo, redo"),
    ("Enter", "apply; empty boxes are rolled"),
    ("Esc", "back to the tab"),
    ("Ctrl+J", "the whole journal"),
    ("Ctrl+E", "end the session; recaps"),
    ("F8, Shift+F8", "show the players the turn order; nothing"),
    ("F10", "the menu"),
    ("Alt+arrows", "Difficulty: move about the grid"),
    ("Space", "next turn; Ctrl+Space from anywhere"),
    ("T, D, N", "in a fight: next target, defence, weapon"),
    ("A, S, M, E …", "in a fight: the action with that letter"),
    ("PgUp, PgDown", "in a fight: act for somebody else"),
    ("Alt+Up, Alt+Down", "in a fight: move them in the order"),
    ("G, P", "in a fight: gun ready, prone"),
    ("B, L", "take the first Luck offer; go to the offers"),
    ("J", "in a fight: somebody joins"),
    ("V, K, C, S, A …", "in a chase: move, break through, ram, shoot, attack"),
    ("E", "in a chase: set it up, or go back to it"),
)
_LINES = (
    ("prone, bell, crewe", "finds a rule, a character, a clue, a relic or a journal line"),
    ("spot, crewe occ", "shows a skill across the party, with no Enter"),
    ("vera spot hard 41", "a check; +1 or -2 adds dice; it also answers a roll that is owed"),
    *((verb.example, verb.meaning) for verb in CHARACTER_VERBS.values()),
    *((verb.example, verb.meaning) for verb in TABLE_VERBS.values()),
    ("2d6+4", "any dice"),
    ("undo, redo", "the last action"),
)


class HelpPage(View):
    watches = frozenset[str]()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        lines = Table[str]("Quick entry", Column("Type", 250), Column("For"), wraps=True)
        lines.fill(Row(each[0], each) for each in _LINES)
        keys = Table[str]("Keys", Column("Press", 140), Column("For"), wraps=True)
        keys.fill(Row(each[0], each) for each in _KEYS)
        about = "Names and skills can be cut short. Trailing numbers are the dice; leave them out to roll."
        credit = f"Keeper's Screen {__version__}. Unofficial: you need the rulebooks to play."
        self.setLayout(
            row(
                (card(Label("Quick entry", "heading"), Label(about, "small", wrap=True), lines), 3),
                (card(Label("Keys", "heading"), keys, Label(credit, "small", wrap=True)), 2),
                gap=MARGIN,
                margin=MARGIN,
            )
        )

    def refresh(self) -> None:
        """Nothing here comes from the campaign."""
