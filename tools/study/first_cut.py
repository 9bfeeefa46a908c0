"""What a player's first cut is worth, and which of its three gifts counts most."""

from copy import deepcopy
from statistics import fmean

from .board import cuts
from .engine import Engine, Position
from .games import Decision
from .report import Finding, bar_chart, table

GIFTS = ("The move, and the pawn sent back", "Your gate opens", "You get a bonus turn")


def study(engine: Engine, decisions: list[Decision]) -> Finding:
    """Looks at each choice, with one throw left, between a first cut and a quiet move."""
    gains: list[list[float]] = []
    cut_is_best = 0
    for decision in decisions:
        position, player = decision.position, decision.position["turn"]
        if position["open"][player] or len(position["hand"]) > 1:
            continue
        cut = next((move for move in decision.moves if cuts(position, move)), None)
        quiet = next((move for move in decision.moves if not cuts(position, move)), None)
        if cut and quiet:
            after = engine.apply([(position, cut)])[0]
            stages = [_without_bonus(after, gate_open=False), _without_bonus(after, gate_open=True)]
            wins = [quiet["win"], *(reply["win"][player] for reply in engine.evaluate(stages)), cut["win"]]
            gains.append([100 * (later - earlier) for earlier, later in zip(wins, wins[1:])])
            cut_is_best += cut["win"] >= quiet["win"]
    means = [fmean(gift) for gift in zip(*gains)]
    bars = [*zip(GIFTS, means), ("In all", sum(means))]
    return Finding(
        f"{len(gains):,} choices; the cut is best in {cut_is_best / len(gains):.1%}.\n\n"
        + table(("What the cut gives", "Points"), [(name, f"{points:.1f}") for name, points in bars]),
        bar_chart("Points that your first cut gains over the best quiet move", bars, "{:.1f}"),
    )


def _without_bonus(after_cut: Position, gate_open: bool) -> Position:
    position = deepcopy(after_cut)
    position["open"][position["turn"]] = gate_open
    position["turn"] = 1 - position["turn"]
    return position
