# The groups of the starter kit's gallery. Each source in kit/ is in one of them, and a group's
# first source gives its picture.
- heading: For any game
  groups:
    - id: adventures
      title: Adventures
      about: A book with maps, tables and secrets
      sources: [a-penny-a-lamp, penny-beat]
    - id: props
      title: Props
      about: Letters, posters and papers to hand out
      sources: [penny-newspaper, penny-letter, penny-poster, penny-notice, penny-menu, penny-journal]
    - id: own-rpg
      title: Characters
      about: Sheets and monsters for your own RPG
      sources: [night-shift, things-in-the-fog, lamplighters]
    - id: time-and-travel
      title: Weather and travel
      about: Your world’s calendar, skies and roads
      sources: [heather-and-hail, reckoning, the-drove]
    - id: card-games
      title: Card games
      about: Cards and tokens from a spreadsheet
      sources: [mind-the-goose, goose-rules]
    - id: armies
      title: Armies
      about: Rosters and unit cards for your wargame
      sources: [gannet-company, tidewrack, hedge-knights]

- heading: For the two games that come with dicepress
  groups:
    - id: bundled-rpg
      title: "Into the Dungeon: Revived"
      about: An RPG, with characters, a referee’s screen, journeys and markets
      sources:
        [pregens, blank-sheet, referee-screen, players-reference, rules-reference, trackers,
         roll-tables, ready-rolled, fen-road, market-day, spring, marsh-year, salt-road,
         siege-train, heron-keep, winter-quarters]
    - id: bundled-wargame
      title: The Gigantic Drunken Cat
      about: A wargame, with its rules, battle maps, unit cards and armies
      sources:
        [gallows-cross, wargame-rules, ash-wardens, tin-parade, unit-cards, marsh-raiders,
         turnip-fields, carrot-watch, hedge-irregulars, the-warren]
