# Character sheets. Change anything, save, and run `dicepress build` on this file.
# Lines that start with # are notes to you, and are not printed.
kind: characters
title: The Party
seed: 1                  # the same seed gives the same characters; change it to roll again
method: standard         # or balanced, epic, mundane
level: 1                 # up to 5; leave this out for mundane characters
fortune: false           # true plays Fortune Favours the Brave
roll: 2                  # rolled in full, after those listed below
blank: 0                 # empty sheets
size: full               # or half, for two to a sheet of paper
fillable: false          # true makes a PDF that players can type into

characters:              # state what you like; the rest is rolled
  - name: Wren Tallow
    features: [Assassin]
    background: Criminal
    # portrait: wren.png # a picture in this file's folder
  - name: Old Hob
    level: 2
    str: 14
    gear: [Axe, Shield, A letter that he cannot read]
    pets: [{name: Crumb, animal: mutt}]
    money: 4s 5p
    notes: Owes the ferryman a favour.

# Your own Features, Gifts, Backgrounds, spells and gear join the bundled ones.
backgrounds:
  - name: Rat-catcher
    text: You know the drains of every town.
    gear: [Trap, Lamp oil, simple weapon]
