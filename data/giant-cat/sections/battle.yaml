sections:
  - id: wargame-stats
    title: Stats and points
    icon: banner
    about: what a wargame unit's figures mean, and what it costs
    parts:
      - columns: [Stat, Usual, Meaning]
        rows:
          - ["**Atk**", "{wargame.usual.atk}", Dice or cards to strike with]
          - ["**Def**", "{wargame.usual.def}", Dice or cards to resist with]
          - ["**Rng**", "{wargame.usual.rng}", "Reach in spaces; at 0, its own only"]
          - ["**Spd**", "{wargame.usual.spd}", Spaces covered in a round]
      - text: >-
          **Points** are {wargame.formula}, rounded down, and then adjusted for abilities. A unit
          fills one square or hex unless its rules give it more.
        brief: "**Points:** {wargame.formula}, rounded down, plus abilities."

  - id: wargame-setup
    title: Setting up
    icon: compass
    about: armies, the map and the first turn of the wargame
    parts:
      - text: |
          1. **Buy armies** of no more than {wargame.limit} points each. Agree on another limit for a longer or shorter battle, and on any handicap.
          2. **Choose dice:** d{combat.die}s†, or play with cards.
          3. **Scatter** buildings and difficult terrain over a table of {setup.columns}×{setup.rows} spaces†.
          4. **Deploy** inside the starting areas that you agree on, such as {setup.starting_depth|row/rows} along opposite edges†.
          5. **Roll off** for the first turn.
        brief: >-
          Buy up to {wargame.limit} points each, with any handicap. Scatter cover, deploy in the
          starting areas, and roll off for the first turn.

  - id: wargame-turn
    title: The turn
    icon: hourglass
    about: the order of play in the wargame, and how an attack is settled
    parts:
      - text: |
          Players take turns. On yours, each of your units has one **Move** and one **Attack**, in any order; it may attack part way through its move. When they have all acted, the next player goes.

          **Move** as many spaces as the unit's Spd, or fewer. A diagonal step counts as {movement.diagonal}†.

          **Attack** a unit within Rng. You roll Atk dice, its owner rolls Def dice, and each adds them up†. If yours is the higher total, the target is **downed**: turn it over. A lower one does nothing, and the {combat.ties} wins a tie†.
        brief: >-
          Each unit has one **Move**, up to its Spd, and one **Attack**, within its Rng, in any
          order. Atk dice against Def dice, summed†: a win downs the target. The {combat.ties} wins
          a tie†.

  - id: wargame-actions
    title: Trading actions
    icon: sword
    about: Full Attack, Full Defense and Full Move
    parts:
      - columns: [Action, Give up, Gain]
        rows:
          - - "**Full\u00a0Attack**"
            - Move
            - "{combat.full_attack.attacks|attack/attacks} at −{combat.full_attack.penalty} Atk; needs Atk {combat.full_attack.needs}†"
          - ["**Full\u00a0Move**", Attack, "Spd ×{movement.full_move} this round"]
          - ["**Full\u00a0Defense**", Attack, "{combat.full_defense|signed} Def until next round"]
          - ["**Full\u00a0Defense**", Both, "{wargame.dug_in|signed} Def until next round"]

  - id: wargame-cover
    title: Cover and obstacles
    icon: shield
    about: what buildings and difficult terrain do to attacks and moves
    parts:
      - columns: [The target is, Def]
        rows:
          - [Out of sight behind a building, Safe]
          - [Partly hidden by a building, "{combat.cover.building|signed}"]
          - ["Beyond difficult terrain, at range", "{combat.cover.through_terrain|signed}"]
          - ["Next to difficult terrain, and using it", "{combat.cover.behind_terrain|signed}"]
      - {text: Only the best cover counts†., unless: combat.cover_adds_up}
      - {text: Cover from a building adds to that from terrain†., when: combat.cover_adds_up}
      - columns: [To get past, Extra Spd]
        rows:
          - [A space of difficult terrain, "{movement.difficult_terrain}"]
          - [A closed door, "{movement.door}"]
          - [A closed window, "{movement.window}"]
          - [A bare wall, No way]

  - id: wargame-odds
    title: Chance to hit
    icon: d6
    about: the wargame's exact odds, each Atk against each Def
    parts:
      - computed: wargame.odds
        only: full
        note: With d{combat.die}s†. Add cover and Full Defense to the Def before you look it up.
      - {computed: wargame.usual_odds, only: brief}

  - id: wargame-units
    title: The units
    icon: paw
    about: the wargame's own units, and their abilities in full
    parts:
      - computed: wargame.units
      - {text: "{wargame.abilities}", only: full}
