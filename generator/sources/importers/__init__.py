"""Reads other tools' files into the tree of nodes that our own YAML would give."""
