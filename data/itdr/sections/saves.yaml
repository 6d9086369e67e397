sections:
  - id: saves
    title: Saves
    icon: d20
    about: the Save, with Advantage and Disadvantage, and its odds at each score
    parts:
      - text: |
          To make a **Save**, roll `d{saves.die}`. You pass if the roll is no higher than the score that is tested: Strength (STR), Dexterity (DEX) or Willpower (WIL). {saves.sure_rolls} A score that is not given is {saves.unlisted_score}.

          With **Advantage**, roll twice and keep the better roll. With **Disadvantage**, keep the worse. If you have both, roll once. Your chance to pass is:
      - {columns: [Score, Plain, Adv., Dis.], computed: saves.odds, fold: true, only: full}
      - {computed: saves.usual_odds, only: brief}

  - id: terms
    title: Common terms
    icon: book
    about: Saves, Advantage, HP, Rest and coins in a few lines, for a page that uses them
    parts:
      - text: >-
          A **Save** passes if `d{saves.die}` rolls no higher than your Strength (STR), Dexterity (DEX)
          or Willpower (WIL). With **Advantage**, keep the better of two rolls, and with
          **Disadvantage** the worse. Damage comes off Hit Points (**HP**), and then off STR. A
          **Rest** of a few minutes restores HP, but lost scores need **Healing**, by magic or an expert.
      - text: >-
          A guilder (**g**) is {money.shillings_in_a_guilder|shilling/shillings} (**s**), and a shilling
          is {money.pennies_in_a_shilling|penny/pennies} (**p**).
        continues: true

  - id: contests
    title: Contests
    icon: sword
    about: two sides Save against each other, and who is likely to win
    parts:
      - text: >-
          When one Save cannot settle a struggle, each side makes its own. A pass beats a failure.
          If both pass, the lower roll takes it, and if the rolls are equal, the higher score.
      - {text: "If both fail, neither wins.†", when: saves.has_stalemates, continues: true}
      - {text: "Two failures are settled like two passes.", unless: saves.has_stalemates, continues: true}
      - text: >-
          The referee may let an armed side take its damage roll off its own Save, or add it to
          the other's.
        continues: true
      - computed: saves.contest_odds
        only: full
        note: >-
          The chance that the score on the left wins; swap the two for its chance of losing.
          At {saves.unlisted_score} each,
          {saves.even_contest.stalemate|percent} of contests have no winner.†

  - id: group-saves
    title: Group Saves
    icon: banner
    about: one result for the whole party, and its odds
    parts:
      - text: >-
          When a group acts together, the referee may have everyone Save. They all succeed if
          {saves.group_needed} passes.
      - text: It might be STR to hold a ship on course through a storm, or DEX to creep by a sentry.
        only: full
        continues: true
      - computed: saves.group_odds
        only: full
        note: The passes needed, and the odds if all scores are equal.
