"""The right half of a fight: choosing an action, and resolving it."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from ....campaign.fights import Battle
from ....campaign.playing import Order
from ....rules.fight import has_gun_ready
from ....rules.outcome import Table, Verdict
from ...desk import Desk
from ...shared.fire_odds import OddsPanel
from ...shared.resolver import Resolver
from ...widgets.buttons import Choice, shortcut
from ...widgets.fields import Picker
from ...widgets.layout import MARGIN, column, panel, row
from ...widgets.text import Elided, Label, tip
from .form import Form, Stage
from .glance import Glance
from .gun_forms import AimForm, ReloadForm, ShootForm, SuppressForm, can_fire
from .melee_forms import AttackForm, KnockOutForm, ManoeuvreForm, TwoWeaponsForm
from .move_forms import AmbushForm, DiveForm, EscapeForm, InitiativeForm, MoveForm, WaitForm
from .power_form import PowerForm
from .wound_forms import HarmForm, TreatForm

FORMS: tuple[type[Form], ...] = (
    AttackForm,
    TwoWeaponsForm,
    ManoeuvreForm,
    KnockOutForm,
    ShootForm,
    AimForm,
    SuppressForm,
    ReloadForm,
    EscapeForm,
    MoveForm,
    DiveForm,
    WaitForm,
    AmbushForm,
    InitiativeForm,
    PowerForm,
    HarmForm,
    TreatForm,
)


class TurnCard(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setObjectName("card")
        self._desk = desk
        self._stage: Stage | None = None
        self._forms: dict[type[Form], Form] = {}
        self._shooters: set[int] = set()
        """Those whose last attack was a shot."""
        self.title = Elided(kind="heading")
        self.keys = Label(kind="small")
        self.kinds = Choice[type[Form]](self._picked_kind)
        self._form_list = column()
        self.odds, self.glance = OddsPanel(desk, 92), Glance()
        below = panel(column(self.odds, self.glance))
        self.resolver = Resolver(desk, lambda: self.form.action(), below=below, foresee=self._foresee)
        self.resolver.applied.connect(self._applied)
        self.setLayout(
            column(
                row((self.title, 1), self.keys),
                self.kinds,
                self._form_list,
                (self.resolver, 1),
                margin=MARGIN,
            )
        )

    @property
    def form(self) -> Form:
        kind = self.kinds.value
        if kind not in self._forms:
            self._forms[kind] = kind(self._desk, self._edited)
            self._form_list.addWidget(self._forms[kind])
            self.resolver.follow(self._forms[kind])
        return self._forms[kind]

    def bind_keys(self, tab: QWidget) -> None:
        for key in {kind.key for kind in FORMS}:
            shortcut(tab, key, partial(self._pick_by_key, key))
        for key in "TDN":
            shortcut(tab, key, partial(self._step, key, 1))
            shortcut(tab, f"Shift+{key}", partial(self._step, key, -1))

    def present(self, battle: Battle | None, actor: int | None, *, afresh: bool) -> None:
        chosen = battle.combatant(actor) if battle else None
        afresh = afresh or not self.kinds.chips or (self._stage and self._stage.actor.id) != actor
        self._stage = stage = None
        title = "Harm and healing"
        if battle and chosen:
            table = Table(battle.characters, battle.fight, battle.switches)
            self._stage = stage = Stage(table, chosen.character, chosen.fighter)
            title = (
                f"{stage.actor.name}'s turn"
                if battle.fight.turn == actor
                else f"{stage.actor.name}, out of turn"
            )
            if not battle.fight.round:
                title = f"{stage.actor.name}, before round 1"
        self.title.setText(title)
        kinds = [kind for kind in FORMS if (kind.applies(stage) if stage else not kind.needs_fight)]
        before = self.kinds.on
        self.kinds.offer(
            ((kind.title, kind) for kind in kinds), self._likeliest(stage, kinds) if afresh else None
        )
        for kind, chip in self.kinds.chips.items():
            chip.setToolTip(tip(f"Key: {kind.key}"))
        self._show_form(afresh=afresh or before != self.kinds.on)

    def _foresee(self, order: Order | None) -> Verdict | None:
        stage, target = self._stage, self.form.pickers.get("T")
        other = stage.table.characters.get(target.value) if stage and target and target.count() else None
        self.glance.present(stage.actor if stage else None, other)
        return self.odds.work_out(order)

    def _likeliest(self, stage: Stage | None, kinds: list[type[Form]]) -> type[Form]:
        if InitiativeForm in kinds:
            return InitiativeForm
        if stage and ShootForm in kinds:
            poised = has_gun_ready(stage.fighter) or stage.fighter.aiming_at
            if poised or stage.actor.id in self._shooters:
                return ShootForm if can_fire(stage) else ReloadForm
        return kinds[0]

    def _show_form(self, *, afresh: bool) -> None:
        form = self.form
        for each in self._forms.values():
            each.setVisible(each is form)
        form.in_fight = self._stage
        form.present(afresh=afresh)
        self.keys.setText(
            "   ".join(f"{key}: {each.accessibleName().lower()}" for key, each in form.pickers.items())
        )
        self.resolver.name_verb(form.verb)
        if afresh:
            self.resolver.clear()
        else:
            self.resolver.update_preview()

    def _picked_kind(self) -> None:
        self._show_form(afresh=True)
        self.resolver.take_keyboard()

    def _pick_by_key(self, key: str) -> None:
        for kind in self.kinds.chips:
            if kind.key == key:
                self.kinds.choose(kind)

    def _step(self, key: str, by: int) -> None:
        if picker := self.form.pickers.get(key):
            picker.step(by)

    def _edited(self) -> None:
        self.resolver.reset()
        if isinstance(self.window().focusWidget(), Picker):  # The dice come next.
            self.resolver.take_keyboard()

    def _applied(self) -> None:
        self.form.applied()
        if self._stage and isinstance(self.form, ShootForm):
            self._shooters.add(self._stage.actor.id)
        elif self._stage and isinstance(self.form, AttackForm):
            self._shooters.discard(self._stage.actor.id)
