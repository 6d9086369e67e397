"""Dice, tables, formulas and calendars. All of it is exact, reads no file and names no game."""
