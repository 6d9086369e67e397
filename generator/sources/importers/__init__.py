"""Other tools' files, each read into the tree of nodes that our own YAML would give."""
