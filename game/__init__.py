"""Slant. Its public surface is the command line, links and saved files, not these modules."""

__version__ = "1.0.0"
