"""Two players race on one puzzle."""


class Duel: ...
