sections:
  - id: measures
    title: Units of measure
    icon: compass
    about: distance, volume, weight and money
    parts:
      - columns: [One, is]
        rows:
          - [Mile, "{measures.yards_in_a_mile} yards, {measures.feet_in_a_mile} feet"]
          - [Yard, "{measures.feet_in_a_yard} feet, {measures.inches_in_a_yard} inches"]
          - [Foot, "{measures.inches_in_a_foot} inches"]
          - [Gallon, "{measures.quarts_in_a_gallon} quarts, {measures.pints_in_a_gallon} pints"]
          - [Quart, "{measures.pints_in_a_quart} pints, {measures.ounces_in_a_quart} ounces"]
          - [Pint, "{measures.ounces_in_a_pint} ounces; {measures.pounds_in_a_pint} lb of water"]
          - [Ton, "{travel.pounds_in_a_ton} pounds"]
          - [Pound, "{measures.ounces_in_a_pound} ounces; in coin, {load.coins_in_a_pound.g}g, {load.coins_in_a_pound.s}s or {load.coins_in_a_pound.p}p"]
        only: full
      - text: >-
          **Mile** {measures.yards_in_a_mile} yd, {measures.feet_in_a_mile} ft.
          **Yard** {measures.feet_in_a_yard} ft. **Foot** {measures.inches_in_a_foot} in.
          **Gallon** {measures.quarts_in_a_gallon} quarts, {measures.pints_in_a_gallon} pints.
          **Pint** {measures.ounces_in_a_pint} oz, or {measures.pounds_in_a_pint} lb of water.
          **Ton** {travel.pounds_in_a_ton} lb. **Pound** {measures.ounces_in_a_pound} oz.
        only: brief

  - id: light
    title: Light
    icon: torch
    about: how far each light reaches, and how long it burns
    parts:
      - {columns: [Light, Radius, In mist, Burns], computed: light.reach, fold: true}
      - text: >-
          Smoke dims a light as mist does. A **torch** strikes for `{light.torch_damage}` fire damage,
          and the blow may put it out. A **lantern** can be turned down at will, and lamp oil
          refills it. Few adventurers bother with candles.
        brief: >-
          A **torch** hits for `{light.torch_damage}` fire and may go out. A **lantern** dims at
          will; oil refills it.

  - id: movement
    title: Time and movement
    icon: hourglass
    about: the combat turn, how far you move in one, and time spent exploring
    parts:
      - text: >-
          A **combat turn** lasts {turns.combat_minutes|minute/minutes}. In it you cover
          {turns.feet_for_a_tile} ft for each map tile that you would cross in a day, or
          ×{turns.running} that if you do nothing else. An encumbered character covers ×{load.slowed_speed}.
        brief: >-
          **Combat turn:** {turns.combat_minutes|minute/minutes}. **Exploring:**
          {turns.exploring_minutes|minute/minutes} for each search, lock, spell or rest.
      - {columns: [Feet a turn, Move, No action, Encumbered], computed: turns.moves}
      - text: >-
          While **exploring**, count {turns.exploring_minutes|minute/minutes} for each thing done:
          looking over a new place, picking a lock, casting a spell, taking a rest.
        only: full
