"""Plays seeded games, and keeps every choice that was made in them."""

from dataclasses import dataclass
from random import Random

from .engine import Engine, Move, Position


@dataclass(frozen=True)
class Decision:
    bot: str
    position: Position
    moves: list[Move]  # Two or more, the best first.
    played: Move


def play(engine: Engine, bots: tuple[str, str], games: int, dice: Random) -> list[Decision]:
    """All the games advance together, so that requests go in batches. The bots take turns to start."""
    odds = engine.odds()
    positions = [engine.start(game % 2) for game in range(games)]
    decisions: list[Decision] = []
    while positions:
        throwing = [position for position in positions if position["phase"] == "throw"]
        throws = dice.choices(list(odds), list(odds.values()), k=len(throwing))
        steps: list[tuple[Position, Move | int]] = list(zip(throwing, throws))
        for player, bot in enumerate(bots):
            moving = [position for position in positions if position["phase"] == "move" and position["turn"] == player]
            made = _decide(engine, bot, moving)
            steps += [(decision.position, decision.played) for decision in made]
            decisions += [decision for decision in made if len(decision.moves) > 1]
        positions = [position for position in engine.apply(steps) if position["phase"] != "over"]
    return decisions


def _decide(engine: Engine, bot: str, positions: list[Position]) -> list[Decision]:
    rated = [reply["moves"] for reply in engine.evaluate(positions)]
    if bot == "perfect":
        played = [moves[0] for moves in rated]
    else:
        replies = engine.ask("choose", [{"position": position, "bot": bot} for position in positions])
        played = [
            next(move for move in moves if reply["action"].items() <= move.items()) for moves, reply in zip(rated, replies)
        ]
    return [Decision(bot, *parts) for parts in zip(positions, rated, played)]
