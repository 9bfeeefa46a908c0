"""The 5x5 board of docs/rules.md, for two players who sit opposite."""

from .engine import Move, Position

# The steps of the near player, as drawn.
PATH = (
    (10, 9, 8, 7, 6),
    (11, 18, 19, 20, 5),
    (12, 17, 24, 21, 4),
    (13, 16, 23, 22, 3),
    (14, 15, 0, 1, 2),
)
SQUARES = {step: (row, column) for row, steps in enumerate(PATH) for column, step in enumerate(steps)}
SAFE = (0, 4, 8, 12, 24)
CHECKPOINT = 15


def enemy_step(step: int) -> int:
    """The same square, counted along the other player's path."""
    row, column = SQUARES[step]
    return PATH[4 - row][4 - column]


def landing(move: Move) -> int:
    return move["from"] + move["throw"]


def enemies(position: Position) -> list[int]:
    return position["pawns"][1 - position["turn"]]


def cuts(position: Position, move: Move) -> bool:
    return landing(move) not in SAFE and enemy_step(landing(move)) in enemies(position)
