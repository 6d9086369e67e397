"""Times dicepress beside other ways of printing the same pages. Run it with `make bench`."""
