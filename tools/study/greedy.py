"""How often the bot `greedy` is wrong, and by how much."""

from collections import defaultdict
from statistics import fmean

from .board import SAFE, cuts, landing
from .games import Decision
from .report import Finding, bar_chart, table

PRECISION = 0.01  # In points. The solution cannot tell closer moves apart.
CUT, SHELTER, RUN = HABITS = ("Cuts", "Goes to a safe square", "Runs its foremost pawn")


def study(decisions: list[Decision], games: int) -> Finding:
    losses: defaultdict[str, list[float]] = defaultdict(list)
    for decision in decisions:
        if decision.bot == "greedy":
            played = decision.played
            habit = CUT if cuts(decision.position, played) else SHELTER if landing(played) in SAFE else RUN
            for name in (habit, "All"):
                losses[name].append(100 * (decision.moves[0]["win"] - played["win"]))
    rows = []
    for name in (*HABITS, "All"):
        mistakes = [loss for loss in losses[name] if loss > PRECISION]
        rows.append((
            name,
            f"{len(losses[name]) / games:.1f}",
            f"{len(mistakes) / len(losses[name]):.0%}",
            f"{fmean(mistakes or [0]):.1f}",
            f"{sum(losses[name]) / games:.1f}",
        ))
    return Finding(
        f"{len(losses['All']):,} choices; the worst lost {max(losses['All']):.0f} points.\n\n"
        + table(("What `greedy` does", "Choices a game", "Wrong", "Points a mistake", "Points lost a game"), rows),
        bar_chart("Points that greedy loses in a game, by habit", [(name, sum(losses[name]) / games) for name in HABITS], "{:.1f}"),
    )
