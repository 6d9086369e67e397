# Footers and books
Referee’s copy:
Players’ copy:
"Seed {seed}":
"† marks a dicepress default, where the game’s rules are silent.":
Contents:

# Lists and dice
and:
or:
d [as in 2d6]:
keep highest [dice]:
keep lowest [dice]:
"{some}-in-{all}":
yes:
no:

# Words that many pages have
Name:
Notes:
Total:
Result:
Effect:
Table:
Day:
Weather:
Price:
Cost:
Gear:
Abilities:
Secret:
secret:
"{count} days":
  one: "{count} day"
  other: "{count} days"
