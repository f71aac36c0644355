"""Rows, columns, cards and flows, written as nested calls."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from PySide6.QtCore import QCoreApplication, QEvent, QRect, QSize, Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

GAP = 8
MARGIN = 12
SCROLL_BAR = 10
LEAST_HEIGHT = 64
"""Of anything that scrolls."""
_NESTED_LAYOUTS = 6
STRETCH = None
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A widget or layout, with a stretch factor if in a tuple; or `STRETCH`."""


def _fill(layout: QBoxLayout, parts: Iterable[Part], gap: int, margin: int) -> QBoxLayout:
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item, stretch)
        else:
            layout.addWidget(item, stretch)
    return layout


def row(*parts: Part, gap: int = GAP, margin: int = 0) -> QBoxLayout:
    return _fill(QHBoxLayout(), parts, gap, margin)


def column(*parts: Part, gap: int = GAP, margin: int = 0) -> QBoxLayout:
    return _fill(QVBoxLayout(), parts, gap, margin)


def panel(layout: QLayout, name: str = "") -> QFrame:
    frame = QFrame()
    frame.setObjectName(name)
    frame.setLayout(layout)
    return frame


def card(*parts: Part) -> QFrame:
    return panel(column(*parts, margin=MARGIN), "card")


class Scrolling(QScrollArea):
    """Scrolls up and down, never sideways: it asks for the width of its contents, and for little height."""

    def __init__(self, contents: QLayout, *, unrolls: bool = True) -> None:
        super().__init__()
        self._contents, self._unrolls = contents, unrolls
        self._least_width = 0
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidget(panel(contents))

    def unroll(self, unrolled: bool) -> None:
        """Ask for the whole height of the contents, inside something else that scrolls."""
        policy = self.sizePolicy()
        policy.setHeightForWidth(unrolled and self._unrolls)
        self.setSizePolicy(policy)

    def heightForWidth(self, width: int) -> int:
        return max(self._contents.heightForWidth(width - SCROLL_BAR), self._contents.minimumSize().height())

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(self._contents.minimumSize().width() + SCROLL_BAR, LEAST_HEIGHT)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.contents_changed()
        return super().viewportEvent(event)

    def contents_changed(self) -> None:
        least = self._contents.minimumSize().width()
        if least != self._least_width or self.sizePolicy().hasHeightForWidth():
            self._least_width = least
            self.updateGeometry()


def finish_layouts() -> None:
    """One layout's change asks for its parent's. Qt would paint in between, and again at the end."""
    for _ in range(_NESTED_LAYOUTS):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def give_up_keyboard(widget: QWidget) -> None:
    """The keyboard stays in this part of the window, where Qt would hand it to some far button."""
    focused, parent = widget.window().focusWidget(), widget.parentWidget()
    if parent and focused and (focused is widget or widget.isAncestorOf(focused)):
        parent.setFocus()


def set_aside(widget: QWidget) -> None:
    give_up_keyboard(widget)
    widget.hide()


def discard(widget: QWidget) -> None:
    set_aside(widget)
    widget.deleteLater()


def refill(layout: QLayout, widgets: Iterable[QWidget], drop: Callable[[QWidget], None] = discard) -> None:
    """Make these the layout's widgets, in this order. Those it already has keep their focus and text."""
    wanted = list(widgets)
    present = [item.widget() for item in map(layout.itemAt, range(layout.count())) if item]
    if wanted == present:
        return
    for widget in filter(None, present):
        layout.removeWidget(widget)
        if widget not in wanted:
            drop(widget)
    for widget in wanted:
        layout.addWidget(widget)
        if widget not in present:
            widget.show()


class Flow(QLayout):
    """Widgets side by side, wrapping like words."""

    def __init__(self, *widgets: QWidget, gap: int = 5) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._heights: dict[int, int] = {}
        """By width. Qt asks many times over in one pass."""
        self._sizes: list[tuple[QLayoutItem, QSize]] | None = None
        self.setSpacing(gap)
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def show_only(self, widgets: Sequence[QWidget]) -> None:
        """In this order. The rest are kept out of sight, since styling a new one takes far longer."""
        items = {item.widget(): item for item in self._items}
        for widget in items.keys() - widgets:
            if widget and not widget.isHidden():
                set_aside(widget)
        for widget in widgets:
            if widget not in items:
                self.addWidget(widget)
                items[widget] = self._items[-1]
            widget.show()
        ordered = [*map(items.pop, widgets), *items.values()]
        if ordered != self._items:
            self._items = ordered
            self.invalidate()

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)
        self._sizes = None

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        self._sizes = None
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            places = self._places(QRect(0, 0, width, 0))
            self._heights[width] = max((place.bottom() + 1 for _, place in places), default=0)
        return self._heights[width]

    def invalidate(self) -> None:
        self._heights, self._sizes = {}, None
        super().invalidate()

    def sizeHint(self) -> QSize:
        return QSize(40, self.heightForWidth(self.geometry().width() or 500))

    def minimumSize(self) -> QSize:
        return QSize(40, max((size.height() for _, size in self._shown()), default=0))

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        for item, place in self._places(area):
            item.setGeometry(place)

    def _places(self, area: QRect) -> Iterator[tuple[QLayoutItem, QRect]]:
        y = area.y()
        for line in self._lines(area.width()):
            x, tallest = area.x(), max(size.height() for _, size in line)
            for item, size in line:
                yield item, QRect(x, y + (tallest - size.height()) // 2, size.width(), size.height())
                x += size.width() + self.spacing()
            y += tallest + self.spacing()

    def _lines(self, width: int) -> list[list[tuple[QLayoutItem, QSize]]]:
        lines: list[list[tuple[QLayoutItem, QSize]]] = []
        used = 0
        for item, wanted in self._shown():
            size = wanted if wanted.width() <= width else QSize(width, wanted.height())
            if not lines or used + size.width() > width:
                lines.append([])
                used = 0
            lines[-1].append((item, size))
            used += size.width() + self.spacing()
        return lines

    def _shown(self) -> list[tuple[QLayoutItem, QSize]]:
        if self._sizes is None:
            self._sizes = [(item, item.sizeHint()) for item in self._items if not item.isEmpty()]
        return self._sizes


def reading_order(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    """The widgets that Tab can reach, as they are laid out rather than as they happened to be made."""
    if isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from reading_order(item.widget() or item.layout())
    elif part is None or not part.isVisible() or not part.isEnabled():
        return
    elif isinstance(part, QScrollArea):
        yield from reading_order(part.widget())
    elif part.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield part
    else:
        yield from reading_order(part.layout())


def step_focus(window: QWidget, forwards: bool) -> bool:
    order, now = list(reading_order(window.layout())), window.focusWidget()
    if not order:
        return False
    if now in order:
        at = order.index(now) + (1 if forwards else -1)
    else:
        at = next((at for at, each in enumerate(order) if now and now.isAncestorOf(each)), 0)
    order[at % len(order)].setFocus(Qt.FocusReason.TabFocusReason)
    return True
