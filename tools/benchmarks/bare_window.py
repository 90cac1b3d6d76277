"""The baseline for start-up and memory: a Qt window with 26 buttons and nothing else."""

from string import ascii_uppercase

from PySide6.QtWidgets import QApplication, QGridLayout, QPushButton, QWidget

if __name__ == "__main__":
    app = QApplication([])
    window = QWidget()
    grid = QGridLayout(window)
    for place, letter in enumerate(ascii_uppercase):
        grid.addWidget(QPushButton(letter), *divmod(place, 9))
    window.show()
    app.exec()
