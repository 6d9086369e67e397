"""Legend of the Invasion of the Gigantic Drunken Cat. Its figures are in data/giant-cat."""

GAME_ID = "giant-cat"
