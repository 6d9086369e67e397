"""Units, and the games that give them stats. Cards, rosters and games all list them."""
