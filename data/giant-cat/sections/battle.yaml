sections:
  - id: wargame-stats
    title: Stats and points
    icon: banner
    about: what a wargame unit's figures mean, and what it costs
    parts:
      - columns: [Stat, Usual, What it counts]
        rows:
          - ["Attack (Atk)", "{wargame.usual.atk}", Dice rolled to attack]
          - ["Defense (Def)", "{wargame.usual.def}", Dice rolled to defend]
          - ["Range (Rng)", "{wargame.usual.rng}", Spaces it can attack across]
          - ["Speed (Spd)", "{wargame.usual.spd}", Spaces it moves in a round]
      - text: >-
          A **space** is one square or hex, and a unit fills one unless its rules give it more. With
          Rng 0 it must share its target's space. A unit costs {wargame.formula} **points**, rounded
          down. You may adjust that for its abilities.
        brief: >-
          Rng 0 reaches only the unit's own space. A unit costs {wargame.formula} **points**, rounded
          down and adjusted for abilities.

  - id: wargame-setup
    title: Setting up
    icon: compass
    about: armies, the map and the first turn of the wargame
    parts:
      - text: |
          1. **Buy armies** of no more than {wargame.limit} points each. You may agree on another limit, or on a handicap that gives one player more.
          2. **Agree on the dice** that everyone will roll, such as d{combat.die}s†(combat.die).
          3. **Scatter** buildings and difficult terrain at random over {setup.columns}×{setup.rows} spaces†(setup.columns setup.rows).
          4. **Place your units** in starting areas that you agree on, such as {setup.starting_depth|row/rows} along opposite edges†(setup.starting_depth).
          5. **Roll dice** to decide who starts.
        brief: >-
          Each player buys up to {wargame.limit} points of units, with any agreed handicap. Scatter
          cover at random, place the units in their starting areas, and roll to decide who starts.

  - id: wargame-turn
    title: The turn
    icon: hourglass
    about: the order of play in the wargame, and how an attack is settled
    parts:
      - text: |
          In each **round**, every player takes a turn. On yours, each of your units has one **Move** and one **Attack**, in either order. It may also attack part of the way through its Move. The last player with a unit standing wins†.

          **Move** the unit as many spaces as its Spd, or fewer. A diagonal step counts as {movement.diagonal|space/spaces}†(movement.diagonal).

          **Attack** one unit within your Rng. Roll as many dice as your Atk, and add them up. The target does the same with its Def. If your total is higher, you hit and the target is **downed**: turn it over, as it is dead or dying. If yours is lower, nothing happens. The {combat.ties} wins a tie†(combat.ties).
        brief: >-
          On your turn each unit may **Move** up to its Spd and **Attack** once within its Rng, in
          either order or with the Attack in mid-move. Add up as many dice as its Atk. If they beat
          the total of the target's Def dice, the target is downed. The {combat.ties} wins a tie†(combat.ties).

  - id: wargame-actions
    title: Trading actions
    icon: sword
    about: Full Attack, Full Defense and Full Move
    parts:
      - |
        **Full Attack.** A unit with Atk {combat.full_attack.needs} or more†(combat.full_attack.needs) may give up its Move to make {combat.full_attack.attacks|attack/attacks}. Every attack that it makes this round is at −{combat.full_attack.penalty} Atk.

        **Full Move.** A unit may give up its Attack to move up to {wargame.full_move} this round.

        **Full Defense.** A unit may give up its Attack for {combat.full_defense|signed} Def until the next round, or both its Attack and its Move for {wargame.dug_in|signed} Def.

  - id: wargame-cover
    title: Cover and obstacles
    icon: shield
    about: what buildings and difficult terrain do to attacks and moves
    parts:
      - A unit cannot be attacked if a building hides all of it from the attacker. Other **cover** adds to its Def.
      - columns: [The target is, Def]
        rows:
          - [Partly hidden by a building, "{combat.cover.building|signed}"]
          - [Attacked from afar across difficult terrain, "{combat.cover.through_terrain|signed}"]
          - [Sheltering right next to difficult terrain, "{combat.cover.behind_terrain|signed}"]
      - {text: Only the best cover counts†(combat.cover_adds_up)., unless: combat.cover_adds_up}
      - {text: Cover from a building adds to that from terrain†(combat.cover_adds_up)., when: combat.cover_adds_up}
      - >-
        A unit spends {movement.difficult_terrain} more Spd for each space of **difficult terrain**
        that it moves through. It can pass a building's wall only by a door or a window. A closed
        **door** costs {movement.door} more Spd, and a closed **window** costs {movement.window} more.

  - id: wargame-odds
    title: Chance to hit
    icon: d6
    about: the wargame's exact odds, each Atk against each Def
    parts:
      - computed: wargame.odds
        only: full
        note: Find your Atk at the side and the target's Def, with cover and Full Defense added, at the top. The dice are d{combat.die}s†(combat.die).
      - {computed: wargame.usual_odds, only: brief}

  - id: wargame-units
    title: The units
    icon: paw
    about: the wargame's own units, and their abilities in full
    parts:
      - computed: wargame.units
        note: The game sets some units' points above or below its formula. Pay the points listed.
      - {text: "{wargame.abilities}", only: full}
