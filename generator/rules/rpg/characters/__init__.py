"""Makes a legal character from what a source states and what the dice say."""
