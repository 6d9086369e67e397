sections:
  - id: measures
    title: Units of measure
    icon: compass
    about: distance, volume, weight and money
    parts:
      - columns: [One, is]
        rows:
          - [Mile, "{measures.yards_in_a_mile|yard/yards}, or {measures.feet_in_a_mile|foot/feet}"]
          - [Yard, "{measures.feet_in_a_yard|foot/feet}, or {measures.inches_in_a_yard|inch/inches}"]
          - [Foot, "{measures.inches_in_a_foot|inch/inches}"]
          - [Gallon, "{measures.quarts_in_a_gallon|quart/quarts}, or {measures.pints_in_a_gallon|pint/pints}"]
          - [Quart, "{measures.pints_in_a_quart|pint/pints}, or {measures.ounces_in_a_quart|ounce/ounces}"]
          - [Pint, "{measures.ounces_in_a_pint|ounce/ounces}; of water, {measures.pounds_in_a_pint|pound/pounds}"]
          - [Ton, "{travel.pounds_in_a_ton|pound/pounds}"]
          - [Pound, "{measures.ounces_in_a_pound|ounce/ounces}; in coin, {load.coins_in_a_pound.g}g, {load.coins_in_a_pound.s}s or {load.coins_in_a_pound.p}p"]
        only: full
      - text: >-
          A **mile** is {measures.yards_in_a_mile|yard/yards} or {measures.feet_in_a_mile|foot/feet},
          and a **foot** is {measures.inches_in_a_foot|inch/inches}. A **gallon** is
          {measures.quarts_in_a_gallon|quart/quarts} or {measures.pints_in_a_gallon|pint/pints}, and a
          **pint** of water weighs {measures.pounds_in_a_pint|pound/pounds}. A **ton** is
          {travel.pounds_in_a_ton|pound/pounds}, and a **pound** (lb) is
          {measures.ounces_in_a_pound|ounce/ounces}.
        only: brief

  - id: light
    title: Light
    icon: torch
    about: how far each light reaches, and how long it burns
    parts:
      - {columns: [Light, Radius, In mist, Burns about], computed: light.reach, fold: true}
      - text: >-
          Smoke dims a light as mist does. A **torch** strikes for `{light.torch_damage}` fire damage,
          and the blow may put it out. A **lantern** can be turned down at will, and lamp oil
          refills it.
      - text: It takes a big bonfire to reach so far. Few adventurers bother with candles.
        only: full
        continues: true

  - id: movement
    title: Time and movement
    icon: hourglass
    about: the combat turn, how far you move in one, and time spent exploring
    parts:
      - text: >-
          A **combat turn** lasts {turns.combat_minutes|minute/minutes}, and the usual **move** is
          {turns.usual_move} ft. It is more on clear ground such as grassland, and less on difficult
          ground such as swamp. If you take no action, you cover {turns.running|of that distance}.
          Encumbered by too great a load, you go at {load.slowed_speed|factor speed}.
      - text: >-
          On any ground, a move is {turns.feet_for_a_tile} ft for every
          {travel.miles_in_a_tile|mile/miles} that you could travel over it in a day.
        only: full
        continues: true
      - {columns: [Feet a turn, Move, No action, Encumbered], computed: turns.moves}
      - text: >-
          While **exploring**, count {turns.exploring_minutes|minute/minutes} for each thing done,
          such as looking over a new place, picking a lock, casting a spell or taking a Rest.
