sections:
  - id: saves
    title: Saves
    icon: d20
    about: the Save, with Advantage and Disadvantage, and its odds at each score
    parts:
      - text: |
          Roll `d{saves.die}`: a result at or under your score passes. A {saves.always_passes} always passes and a {saves.always_fails} always fails. A score that is not given is {saves.unlisted_score}.

          Roll twice and keep the better with **Advantage**, the worse with **Disadvantage**. If you have both, they cancel.
        brief: >-
          `d{saves.die}` at or under the score ({saves.unlisted_score} if not given).
          {saves.always_passes} passes, {saves.always_fails} fails.
          **Advantage:** better of two. **Disadvantage:** worse. Both cancel.
      - {columns: [Score, Plain, Adv., Dis.], computed: saves.odds, fold: true, only: full}
      - {computed: saves.usual_odds, only: brief}

  - id: contests
    title: Contests
    icon: sword
    about: two sides Save against each other, and who is likely to win
    parts:
      - text: >-
          When one Save cannot settle a struggle, each side makes its own. A pass beats a failure.
          Between two passes the lower roll takes it, and between equal rolls the higher score.
        brief: >-
          Both Save. A pass beats a failure; then the lower roll wins; then the higher score.
          **Armed:** your attack comes off your roll, or goes on to theirs.
      - {text: "Two failures are a stalemate.†", when: saves.has_stalemates}
      - {text: "Two failures are settled like two passes.†", unless: saves.has_stalemates}
      - text: An armed side may take its attack roll off its own Save, or add it to the other's.
        only: full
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
          If everyone stands or falls together, everyone Saves: STR to hold a ship on course
          through a storm, say, or DEX to creep by a sentry.
        only: full
      - text: The group succeeds if more than {saves.group_share} of them pass; exactly {saves.group_share} is not enough.†
        brief: All Save. More than {saves.group_share} must pass.†
        unless: saves.exact_share_passes
      - text: The group succeeds if at least {saves.group_share} of them pass.†
        brief: All Save. At least {saves.group_share} must pass.†
        when: saves.exact_share_passes
      - computed: saves.group_odds
        only: full
        note: The passes needed, and the chance of getting them when all have the same score.
