# A handout. Change anything, save, and run `dicepress build` on this file.
# Lines that start with # are notes to you, and are not printed.
kind: handout
title: The Old Mill
seed: 1                  # the same seed gives the same rolls; change it to roll again
paper: a4                # or letter, a5, legal, a3
columns: 1               # or up to 4

tables:
  - id: visitors
    title: Who comes by night
    die: d6
    rows:                # [[...]] rolls dice or another table; put quotes round such a row
      1-2: Nobody, only the wheel turning
      3-4: "[[d4+1]] smugglers, all [[moods]]"
      5: The miller's ghost, counting sacks
      6: A tax collector with a **very** long list
  - id: moods            # a plain list needs no die
    rows: [nervous, merry, soaked, asleep on their feet]

sections:                # printed in this order
  - text: |
      ## At the door
      Write *Markdown* here: headings, lists and **bold** words.

      > A line that starts like this one is set apart, to be read aloud.
  - table: visitors
  - table: injuries      # bundled; `dicepress list tables` shows the others
  - roll: visitors       # rolled for you, ready to tick off
    times: 4
    secret: true         # left out of the players' copy
  # - section: light     # bundled rules; `dicepress list sections` shows the others
  # - image: map.png     # a picture in this file's folder
