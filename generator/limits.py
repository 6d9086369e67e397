"""Bounds on what a source may ask for, so that no file can exhaust time or memory."""

SOURCE_BYTES = 10_000_000
NESTING = 40
VALUES = 1_000_000
ALIASED_VALUES = 500_000
SHEET_ROWS = 100_000
SHEET_CELLS = 1_000_000
PAGE_BLOCKS = 2_000  # tables and lists in a Markdown or text page
USED_FILES = 200
ASSET_BYTES = 50_000_000  # a picture or a font
PICTURE_PIXELS = 50_000_000

DICE_IN_A_ROLL = 1_000
SIDES = 1_000_000
ODDS_STEPS = 2_000_000
NESTED_TABLES = 20
NESTED_ROLLS = 1_000
ROLLS = 10_000
ROLLED_CHARACTERS = 5_000_000  # in all the rolled lists of one document
ROLLED_DICE = 1_000_000
SEED = 2**53 - 1  # the largest whole number that every JSON reader keeps exactly

# What a user's template may take for a small document; a large one is allowed more. The time
# includes compiling the bundled templates that it builds on, which a slow computer must manage.
TEMPLATE_SECONDS = 4
TEMPLATE_BYTES = 200_000_000
HTML_CHARACTERS = 50_000_000

CACHE_BYTES = 100_000_000
CARDS = 20_000
NAME_LETTERS = 200  # in a card's name, faction or type
CURRENCY_LETTERS = 16
STAT_LETTERS = 12  # in a stat that is a word
YEARS = 100
