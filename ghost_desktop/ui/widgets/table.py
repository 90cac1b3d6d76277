"""A read-only table of plain text, which formats only the rows that are in view."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QShowEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView, QWidget

from ghost_desktop.ui.style.theme import look, scaled

_Index = QModelIndex | QPersistentModelIndex
_ROWS_MEASURED = 20
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_Cells = Callable[[Any], Sequence[str]]
_Good = Callable[[Any], bool] | None


class _Rows(QAbstractTableModel):
    def __init__(self, parent: QWidget, headings: list[str], cells: _Cells, good: _Good) -> None:
        super().__init__(parent)
        self.rows: Sequence[Any] = ()
        self._headings, self._cells, self._good = headings, cells, good

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._headings)

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> object:
        if role == _Role.DisplayRole:
            return self._cells(self.rows[index.row()])[index.column()]
        if role == _Role.ForegroundRole and self._good and self._good(self.rows[index.row()]):
            return QColor(look.theme.good)
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> object:
        wanted = role == _Role.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self._headings[section] if wanted else None


class Table(QTableView):
    picked = Signal()
    """The current row has changed."""
    row_height = 30

    def __init__(
        self, name: str, columns: dict[str, int], cells: _Cells, good: _Good = None
    ) -> None:
        """`columns` gives each heading its least width. Those with 0 share what is left."""
        super().__init__()
        self._rows = _Rows(self, list(columns), cells, good)
        self.setModel(self._rows)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.verticalHeader().hide()
        self._widths = list(columns.values())
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setHighlightSections(False)
        header.setResizeContentsPrecision(_ROWS_MEASURED)
        self.selectionModel().currentRowChanged.connect(self.picked)

    def restyle(self) -> None:
        self.verticalHeader().setDefaultSectionSize(scaled(self.row_height))
        header = self.horizontalHeader()
        for section, width in enumerate(self._widths):
            if width or (look.cramped and not self.wordWrap()):
                header.setSectionResizeMode(section, QHeaderView.ResizeMode.Interactive)
                needed = max(header.sectionSizeHint(section), self.sizeHintForColumn(section))
                header.resizeSection(section, max(scaled(width), needed))
            else:
                header.setSectionResizeMode(section, QHeaderView.ResizeMode.Stretch)

    def showEvent(self, event: QShowEvent) -> None:
        self.restyle()  # the headings have their bold font only now

    @property
    def rows(self) -> Sequence[Any]:
        return self._rows.rows

    @property
    def current(self) -> Any:
        """The chosen row's value, or None."""
        index = self.currentIndex()
        return self.rows[index.row()] if index.isValid() else None

    def show_rows(self, rows: Sequence[Any], pick: int = 0) -> None:
        self._rows.beginResetModel()
        self._rows.rows = rows
        self._rows.endResetModel()
        self.restyle()
        if rows:
            self.selectRow(min(pick, len(rows) - 1))
        else:
            self.picked.emit()
