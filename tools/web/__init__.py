"""The two browser builds, and the runtime that one of them carries."""
