tables:
  - id: going-astray
    title: Going astray
    die: d4
    columns: [Outcome]
    note: With a guide, a map or other help in finding the way, roll a larger die.
    rows:
      1: "**Lost.** You end the day somewhere you do not know."
      2: "**Going in circles.** The day's miles come to nothing."
      3: "**Meandering.** You cover half the miles."
      4+: "**On course.**"

  - id: gale-damage
    title: Gale damage
    die: d8
    columns: [Damage]
    note: Roll for a ship that a gale catches in open sea.
    rows:
      1: "**Wrecked.** She goes down with her cargo and half her crew."
      2: "**Broken mast.** She can no longer sail."
      3: "**Broken oars.** She rows at half speed."
      4: "**Torn sail.** She sails at half speed."
      5-6: "**Overboard.** The sea takes [[d6]] of the crew."
      7-8: "**All is fine.**"
