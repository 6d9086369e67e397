"""The rules engine: pure and exact. Nothing here reads a file or knows HTML."""
