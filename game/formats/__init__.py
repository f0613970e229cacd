"""Outside formats, one a file. Bad input of any kind raises `PuzzleError`."""
