"""Roll tables, which every kind of document can define and roll on."""
