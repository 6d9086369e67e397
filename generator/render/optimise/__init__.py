"""Shortcuts that spare WeasyPrint work, and change nothing that a page shows."""
