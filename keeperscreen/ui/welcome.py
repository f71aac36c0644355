"""What the window shows while no campaign is open."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFrame

from .widgets.buttons import Button, Handler, WideButton
from .widgets.fields import Line
from .widgets.layout import STRETCH, card, column, row
from .widgets.text import Label


class Welcome(QFrame):
    def __init__(
        self,
        folder: Path,
        recent: list[Path],
        *,
        new: Callable[[str], object],
        sample: Handler,
        browse: Handler,
        reopen: Callable[[Path], object],
    ) -> None:
        super().__init__()
        self.name = Line("Name of the campaign", on_enter=lambda: new(self.name.text()))
        self.sample = Button("Open the sample", sample, "primary")
        self.trouble = Label(wrap=True)
        masthead = Label("Keeper's Screen", "masthead")
        masthead.setStyleSheet("font-size: 44px")
        about = "A 1930s museum's field staff: four heroes, a scenario, two relics and a fight to run."
        choices = row(
            card(
                Label("Look around first", "heading"),
                Label(about, wrap=True),
                STRETCH,
                row(self.sample, STRETCH),
                width=370,
            ),
            card(
                Label("Start your own", "heading"),
                Label(f"One file, saved as you play, in {folder}", "dim", wrap=True),
                STRETCH,
                row(self.name, Button("Create", lambda: new(self.name.text()))),
                width=370,
            ),
            gap=12,
        )
        earlier = (WideButton(f"{path.stem}  ·  {path.parent}", partial(reopen, path)) for path in recent[:4])
        body = column(
            STRETCH,
            masthead,
            Label("The rules, the dice and the campaign, beside you at the table.", "dim"),
            self.trouble,
            choices,
            *earlier,
            row(Button("Open a campaign file…", browse), STRETCH),
            Label("Unofficial. You need the rulebooks to play.", "small"),
            STRETCH,
            gap=12,
        )
        self.setLayout(row(STRETCH, body, STRETCH))
        self.trouble.say("")
