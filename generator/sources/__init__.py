"""Reads files into validated models, in which each value knows its file and line."""
