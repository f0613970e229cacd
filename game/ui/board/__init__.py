"""The lattice: where it sits, how it looks, and how it is edited."""
