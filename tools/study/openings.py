"""The best way to play each hand of the game's first turn."""

from dataclasses import dataclass

from .board import CHECKPOINT, SAFE, SQUARES
from .engine import Engine, Position
from .report import GREEN, INK, LINE, PAPER, RED, Finding, label, picture, table


@dataclass(frozen=True)
class Play:
    win: float
    steps: tuple[int, ...]  # Of the pawns that have left the start.


def study(engine: Engine) -> Finding:
    hands = sorted(_first_hands(engine, engine.start()).items(), key=lambda item: (len(item[0]), item[0][::-1]))
    rows, shapes = [], []
    for index, (hand, position) in enumerate(hands):
        best, *others = sorted(_plays(engine, position), key=lambda play: (-play.win, play.steps))
        name = _listed(hand[::-1])
        second = (_listed(others[0].steps), f"{100 * (best.win - others[0].win):.2f}") if others else ("none", "")
        rows.append((name, _listed(best.steps), f"{best.win:.1%}", *second))
        shapes += _board(20 + 116 * (index % 6), 76 + 140 * (index // 6), name, best.steps)
    return Finding(
        table(("Hand", "Best: pawns to steps", "Then you win", "Next best", "Points that it loses"), rows),
        picture("Where your pawns should stand after each first hand", 476, shapes),
    )


def _first_hands(engine: Engine, position: Position) -> dict[tuple[int, ...], Position]:
    if position["turn"] != 0:  # A bust.
        return {}
    if position["phase"] == "move":
        return {tuple(sorted(position["hand"])): position}
    thrown = engine.apply([(position, throw) for throw in engine.odds()])
    return {hand: held for after in thrown for hand, held in _first_hands(engine, after).items()}


def _plays(engine: Engine, position: Position) -> set[Play]:
    rated = engine.evaluate([position])[0]
    if position["turn"] != 0:
        return {Play(rated["win"][0], tuple(sorted(step for step in position["pawns"][0] if step > 0)))}
    return {play for after in engine.apply([(position, move) for move in rated["moves"]]) for play in _plays(engine, after)}


def _listed(numbers: tuple[int, ...]) -> str:
    return ", ".join(map(str, numbers))


def _board(left: int, top: int, name: str, steps: tuple[int, ...]) -> list[str]:
    shapes = [label(left + 50, top - 8, name)]
    for step, (row, column) in SQUARES.items():
        x, y = left + 20 * column, top + 20 * row
        cross = "m0 0l20 20m0-20l-20 20" if step in SAFE else ""
        fill = GREEN if step > CHECKPOINT else "none"
        shapes.append(f'<path d="M{x} {y}h20v20h-20z{cross}" fill="{fill}" stroke="{LINE}"/>')
        if count := steps.count(step):
            shapes.append(f'<circle cx="{x + 10}" cy="{y + 10}" r="8" fill="{RED}" stroke="{INK}"/>')
            if count > 1:
                shapes.append(label(x + 10, y + 14, str(count), size=12, colour=PAPER))
    return shapes
