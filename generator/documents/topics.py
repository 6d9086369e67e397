"""What `dicepress list` can list.

Each topic names a function under `generator.documents` that takes a context and gives a `Listing`.
"""

# Rows of a name and a few words about it.
Listing = list[tuple[str, str]]

TOPICS = {
    "kinds": "listings.list_kinds",
    "tables": "listings.list_tables",
    "sections": "sections.list_sections",
    "units": "games.list_units",
    "games": "games.list_games",
    "calendars": "calendars.list_calendars",
    "climates": "climates.list_climates",
    "themes": "listings.list_themes",
}
