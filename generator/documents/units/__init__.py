"""Units, as cards, rosters and games list them."""
