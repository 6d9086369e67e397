"""Finds sources, prints them, and puts the files in the output folder."""
