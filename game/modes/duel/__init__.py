"""Two players, or one and the computer, race on one puzzle."""

from game.modes.duel.match import Duel, Phase, RoundResult
from game.modes.duel.terms import Level, Pace

__all__ = ["Duel", "Level", "Pace", "Phase", "RoundResult"]
