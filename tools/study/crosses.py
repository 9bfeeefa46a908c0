"""When to step off a cross, and when to wait there and move another pawn."""

from collections import defaultdict
from statistics import fmean

from .board import CHECKPOINT, SAFE, cuts, enemies, enemy_step, landing
from .engine import Move, Position
from .games import Decision
from .report import Finding, bar_chart, table

FAR = 6


def study(decisions: list[Decision]) -> Finding:
    """Looks at each last throw of a hand that can cut nothing, and can move a pawn on a cross or one on a plain square."""
    gains: defaultdict[int, list[float]] = defaultdict(list)
    for decision in decisions:
        position = decision.position
        if len(position["hand"]) > 1 or any(cuts(position, move) for move in decision.moves):
            continue
        wait = next((move for move in decision.moves if move["from"] not in SAFE), None)
        for move in decision.moves:
            if wait and move["from"] in SAFE and landing(move) not in SAFE and landing(move) <= CHECKPOINT:
                gains[_chaser(position, move)].append(100 * (move["win"] - wait["win"]))
    rows, bars = [], []
    for distance, points in sorted(gains.items()):
        name = {FAR: f"{FAR} or more behind", FAR + 1: "Nobody behind"}.get(distance, f"{distance} behind")
        bars.append((name, fmean(points)))
        rows.append((name, f"{len(points):,}", f"{fmean(gain < 0 for gain in points):.0%}", f"{fmean(points):+.1f}"))
    return Finding(
        table(("Nearest enemy to where you would land", "Choices", "Waiting is better", "Points for stepping off"), rows),
        bar_chart("Points for stepping off a cross, by the nearest enemy to where you land", bars, "{:+.1f}"),
    )


def _chaser(position: Position, move: Move) -> int:
    """The steps that the nearest enemy needs to reach the landing square, up to FAR; one more if all have passed it."""
    target = enemy_step(landing(move))
    return min((min(target - step, FAR) for step in enemies(position) if step < target), default=FAR + 1)
