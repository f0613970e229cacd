"""The stand-alone app: PyInstaller's recipe, the program that it starts, and what ships with it."""
