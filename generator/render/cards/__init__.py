"""Decks: each design is laid out once, and then placed on sheets as often as it is needed."""
