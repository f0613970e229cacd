"""Duel: choosing sides, and the race."""
