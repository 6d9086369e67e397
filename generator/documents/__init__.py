"""One module for each kind of document: its model, and a function from that to plain data."""
