# Tables of your own. The journey rolls on them too.
kind: handout
title: Along the Valley Road
seed: 3

tables:
  - id: road
    title: On the road
    die: 2d6
    rows:
      2-3: A troll, mending its bridge
      4-6: "[[d4+1]] pilgrims, all [[moods]]"
      7-9: A drover with news
      10-12: "[[d6+1]] bandits, all [[moods]]"
  - id: moods
    rows: [footsore, cheerful, suspicious, hungry]

sections:
  - text: |
      ## What everyone knows
      The road runs north to Highgate. Nobody has come down it since the thaw.
  - table: road
  - text: The toll keeper has been paid to turn travellers back.
    secret: true         # left out of the players' copy
