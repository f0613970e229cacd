"""Pencil and checkpoint controls, on the play screen only while they are in use."""

from typing import TYPE_CHECKING

from game.ui.draw.widgets import Button, Message, Widget

if TYPE_CHECKING:
    from game.ui.scenes.play import PlayScene


class Toolbar:
    def __init__(self, play: "PlayScene") -> None:
        self._play = play
        self.shown = bool(play.game.checkpoints)

    @property
    def row(self) -> str:
        if not self.shown:
            return ""
        trying = self._play.game.checkpoints
        return "pencil keep revert tools:0" if trying else "pencil checkpoint:2 tools:0"

    def part(self, name: str) -> Widget | None:
        match name:
            case "pencil":
                on = self._play.editor.pencil
                return Button("Pencil", self.toggle_pencil, "primary" if on else "plain", size=14)
            case "checkpoint":
                return Button("Checkpoint", self.set_checkpoint, size=14)
            case "keep":
                return Button("Keep", self.keep, size=14)
            case "revert":
                return Button("Revert", self.go_back, size=14)
            case "tools":
                return Button("Close tools", self.hide, icon="close")
        return None

    def key(self, name: str) -> bool:
        trying = bool(self._play.game.checkpoints)
        if self._play.editor.locked:
            return False
        if name == "p":
            self.toggle_pencil()
        elif name == "k":
            (self.keep if trying else self.set_checkpoint)()
        elif name == "b" and trying:
            self.go_back()
        else:
            return False
        return True

    def hide(self) -> None:
        self.shown = self._play.editor.pencil = False

    def toggle_pencil(self) -> None:
        editor, self.shown = self._play.editor, True
        editor.pencil = not editor.pencil
        text = (
            f"{self._play.app.input.tap.capitalize()} the side between two cells to note that "
            "they slant alike. With keys: Shift and an arrow."
        )
        self._play.say(Message("Pencil marks", text) if editor.pencil else None)

    def set_checkpoint(self) -> None:
        self.shown, self._play.editor.pencil = True, False
        self._play.editor.apply(self._play.game.set_checkpoint)
        text = "Moves from here on are drawn thin. Keep them, or revert to this position."
        self._play.say(Message("Checkpoint set", text))

    def keep(self) -> None:
        self._play.editor.apply(self._play.game.keep_since_checkpoint)

    def go_back(self) -> None:
        self._play.editor.apply(self._play.game.return_to_checkpoint)
