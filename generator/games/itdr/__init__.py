"""The rules of Into the Dungeon: Revived. Its figures are in data/itdr."""
