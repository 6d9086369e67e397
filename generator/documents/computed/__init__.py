"""What bundled sections work out: a module for each topic, whose functions take a context.

A section names one as `TOPIC.FUNCTION`. It gives a value for a text, or the rows of a table.
"""
