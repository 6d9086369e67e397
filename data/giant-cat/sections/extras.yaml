sections:
  - id: wargame-cards
    title: Playing with cards (optional)
    icon: heart
    about: cards in place of the wargame's dice, and their combinations
    parts:
      - text: >-
          Shuffle, and deal each player a hand of {plays.smallest_hand} to {plays.largest_hand}.
          Atk and Def now say how many cards you may lay down; add them up as if they were dice.
          Court cards count {plays.court_card} and aces {plays.ace}†. If you all wish,
          combinations earn more:
        brief: >-
          Hands of {plays.smallest_hand}–{plays.largest_hand}. Lay up to Atk or Def cards and add
          them: courts {plays.court_card}, aces {plays.ace}†.
      - columns: [Play, Cards, Bonus]
        rows:
          - [Pair, 2 of one rank, "{plays.pair|signed}"]
          - [Three of a kind, 3 of one rank, "{plays.three_of_a_kind|signed}"]
          - [Four of a kind, 4 of one rank, "{plays.four_of_a_kind|signed}"]
          - [Straight, "{plays.shortest_run}+ in a run†", +1 a card]
          - [Flush, "{plays.shortest_run}+ of a suit†", +1 a card]
          - [Straight flush, Both at once, Burst]
          - [Royal flush, "Both, up to an ace", "{plays.royal_flush|signed}, Burst"]
      - text: >-
          A **Burst** strikes everyone within Rng {plays.burst_range} of the unit that made the
          play, attacker or defender, at Atk {plays.burst_attack}.
        brief: "**Burst:** Atk {plays.burst_attack} on all within Rng {plays.burst_range}."
      - {text: Only the best combination in a play counts†., unless: plays.bonuses_add_up}
      - {text: Every combination in a play counts†., when: plays.bonuses_add_up}

  - id: wargame-called-shot
    title: Called Shot (optional)
    icon: target
    about: taking aim in the wargame, an optional rule
    parts:
      - text: >-
          A unit may spend its whole round to **take aim** at one enemy. In the next round its Atk
          dice against that enemy are a size larger: d{combat.aimed_die}s for d{combat.die}s. The
          gain is lost if the target falls first, or the unit attacks another.
        brief: >-
          Spend a whole round aiming at one enemy, and roll d{combat.aimed_die}s against it in the
          next.

  - id: wargame-gems
    title: Gem harvesting (optional)
    icon: gem
    about: gems to capture in the wargame, an optional rule
    parts:
      - text: |
          Throw some dice onto the map: these are gems, for units to capture. Agree whether a gem is worth the face it shows or its number of sides, and whether it counts at once or only when carried home to a base. Then play one of two ways:

          - **Capture the flag.** The battle ends when no gem is left, or one side has no units. Whoever took more gems wins.
          - **Point buy.** On your turn, spend gems as points on new units, which enter at a starting area.
        brief: >-
          Dice on the map are gems to capture. Either the most gems wins, once all are taken or a
          side is wiped out, or they buy new units in a starting area.

  - id: wargame-necromancy
    title: Necromancy (optional)
    icon: skull
    about: new units from the fallen, an optional rule of the wargame
    parts:
      - >-
        Each kill adds the victim's points ÷ {extras.necromancy_divisor}, rounded down, to the
        attacker's **pool**. Spend yours on new units during your turn.

  - id: wargame-vehicles
    title: Vehicles (optional)
    icon: wheel
    about: drivers and passengers in the wargame, an optional rule
    parts:
      - text: >-
          A vehicle fights like any unit, though its Atk, Def and Spd may run far higher. It needs
          a standard unit as its **driver**, and has one more stat: how many units it **carries**.
          Its points are agreed, not worked out†.
        brief: A vehicle needs a standard unit to drive it, and carries as many as its card says.

  - id: wargame-co-op
    title: Co-op play (optional)
    icon: tower
    about: players together against a game master, an optional rule of the wargame
    parts:
      - text: |
          One of you is the **game master**, with as many points as all the other armies together, give or take a handicap. They buy standard units, or as many as {extras.most_mega_units|mega-unit/mega-units}.

          A **mega-unit** usually covers several spaces. It has **HP**, and loses 1 to each attack that beats its Def.
        brief: >-
          The game master has all the players' points, for standard units or up to
          {extras.most_mega_units|mega-unit/mega-units}. Each hit on a mega-unit takes 1 HP.
