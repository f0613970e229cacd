"""A whole run, for tests that need a score."""


def run_a_rush(game, initials):
    game.press("Start")
    game.solve()
    game.wait(1.5)
    while screen(game) != "Initials":
        game.drag((1, 100), hold=0)  # still there, but too slow
        game.wait(10, step=1)
    game.wait(1)
    game.press(*initials, "Done")
