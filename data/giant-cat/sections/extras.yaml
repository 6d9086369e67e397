sections:
  - id: wargame-cards
    title: Playing with cards (optional)
    icon: heart
    about: cards in place of the wargame's dice, and their combinations
    parts:
      - text: >-
          Shuffle, and deal each player a hand of {plays.smallest_hand} to {plays.largest_hand}
          cards. In place of rolling, play up to as many cards as your Atk or Def, and add them up.
          Jacks, queens and kings count {plays.court_card}†(plays.court_card) and aces {plays.ace}†(plays.ace). Refill your hand
          after each play†. If you all agree, these plays add to the total:
        brief: >-
          From a hand of {plays.smallest_hand} to {plays.largest_hand} cards, play up to your Atk or
          Def and add them up. Court cards count {plays.court_card}†(plays.court_card) and aces {plays.ace}†(plays.ace). If you
          all agree, these plays add more:
      - columns: [Play, Cards, Bonus]
        rows:
          - [Pair, 2 of one rank, "{plays.pair|signed}"]
          - ["Three\u00a0of\u00a0a\u00a0kind", 3 of one rank, "{plays.three_of_a_kind|signed}"]
          - [Four of a kind, 4 of one rank, "{plays.four_of_a_kind|signed}"]
          - [Straight, "{plays.shortest_run} or more†(plays.shortest_run) in a run", "+1\u00a0a\u00a0card"]
          - [Flush, "{plays.shortest_run} or more†(plays.shortest_run) of a suit", "+1\u00a0a\u00a0card"]
          - [Straight flush, A straight of one suit, Burst]
          - [Royal flush, "The same, up to an ace", "{plays.royal_flush|signed},\u00a0Burst"]
      - text: >-
          A **Burst** is an attack at Atk {plays.burst_attack} on everyone within
          {plays.burst_range|space/spaces} of the unit that made the play, whether it was attacking
          or defending.
        brief: >-
          A **Burst** attacks everyone within {plays.burst_range|space/spaces} of the unit that made
          the play, at Atk {plays.burst_attack}.
      - {text: Only the best bonus in a play counts†(plays.bonuses_add_up)., unless: plays.bonuses_add_up}
      - {text: Every bonus in a play counts†(plays.bonuses_add_up)., when: plays.bonuses_add_up}

  - id: wargame-called-shot
    title: Called Shot (optional)
    icon: target
    about: taking aim in the wargame, an optional rule
    parts:
      - text: >-
          A unit may give up both its Move and its Attack to **take aim** at one unit. In the next
          round it attacks that unit with dice one size larger: d{combat.aimed_die}s in place of
          d{combat.die}s. It loses this if the target is downed first, or if it attacks another.
        brief: >-
          A unit that spends a whole round aiming at one target rolls d{combat.aimed_die}s to attack
          that target in the next round.

  - id: wargame-gems
    title: Gem harvesting (optional)
    icon: gem
    about: gems to capture in the wargame, an optional rule
    parts:
      - text: |
          Throw some dice onto the map as **gems**. A unit captures one by entering its space†. Agree whether a gem is worth the number that it shows or its number of sides, and whether it counts at once or only when carried back to a base. You can use gems in these ways:

          - **Capture the flag.** The battle ends when every gem is taken, or a player has no units left. Whoever took the most gems wins.
          - **Buy units.** On your turn, spend your gems' worth as points on new units, which enter at an agreed starting area.
        brief: >-
          Dice thrown onto the map are gems for units to capture. Either whoever has the most wins,
          once all are taken or a player has no units, or gems buy new units, which enter at a
          starting area.

  - id: wargame-necromancy
    title: Necromancy (optional)
    icon: skull
    about: new units from the fallen, an optional rule of the wargame
    parts:
      - >-
        When you kill a unit, add {wargame.necromancy}, rounded down, to your **pool**. On your turn
        you may spend the pool as points on new units.

  - id: wargame-vehicles
    title: Vehicles (optional)
    icon: wheel
    about: drivers and passengers in the wargame, an optional rule
    parts:
      - text: >-
          A vehicle is a unit like any other, though its Atk, Def and Spd may be far higher. It needs
          a **driver**, which may be any standard unit. One more stat says how many units it
          **carries**. Agree on its points, as the formula does not apply†.
        brief: A vehicle needs a standard unit to drive it, and carries as many units as its card says.

  - id: wargame-co-op
    title: Co-op play (optional)
    icon: tower
    about: players together against a game master, an optional rule of the wargame
    parts:
      - text: |
          One of you is the **game master**, and has as many points as all the other armies together, give or take a handicap. They buy either standard units or up to {extras.most_mega_units|mega-unit/mega-units}.

          A **mega-unit** is larger and stronger, and usually covers several spaces. It has health, or **HP**. Each hit takes 1 HP, and it is downed when none is left.
        brief: >-
          The game master has as many points as all the players together, to buy standard units or up
          to {extras.most_mega_units|mega-unit/mega-units}. Each hit on a mega-unit takes 1 of its
          health (HP).
