sections:
  - id: injuries
    title: Injuries
    icon: heart
    about: what Critical Damage does; deadlier in hardcore mode
    when: options.with_injuries
    parts:
      - table: injuries

  - id: hardcore
    title: Hardcore mode
    icon: skull
    about: four rules for a deadlier game; the brief form prints only when it is on
    parts:
      - {text: "This game **is hardcore**, and the tables here allow for that.", when: options.hardcore, only: full}
      - {text: "Hardcore mode is **off** in this game. For a deadlier game, use all four of these rules together (mishaps and injuries can also be used alone):", unless: options.hardcore, only: full}
      - text: |
          - Mystics do not choose their spells, but roll for them.
          - A Mystic who fails the WIL Save against Critical Spellburn suffers a **magic mishap**. Spellburn is the harm that casting through a Focus does, and the Save is made once it goes past HP.
          - Critical Damage bleeds. From the next turn on it takes `{damage.bleeding}` STR a turn, until an ally gives up an action to bind it.
          - **Injuries** are rolled, and the worst are worse: a broken limb is a lost one, and a grave injury is death.
        only: full
      - text: >-
          Mystics roll for their spells, and suffer a mishap if they fail the Save against Critical
          Spellburn (harm from casting that goes past HP). Critical Damage brings an injury,
          which may cost a limb or kill.
        when: options.hardcore
        only: brief

  - id: madness
    title: Madness
    icon: skull
    about: dread, going insane, and both tables of effects
    when: options.madness
    parts:
      - text: >-
          This rule is optional, for games of horror. Each time that you meet a supernatural horror, pass a WIL Save or gain
          {madness.gained|point/points} of **Madness**. A sound night's sleep takes
          {madness.slept_off|point/points} away. When your Madness is {madness.over_level} or more
          above your level, you go **insane**: roll on both tables.
      - {computed: madness.breaking_points, only: full}
      - table: madness-immediate
        note: A Rest is a few minutes' pause and a drink of water.
      - table: madness-prolonged
        note: >-
          These last until a Healing Service: a night in an expert's care, for
          {damage.healing_fee}. An Impaired attack rolls only `{damage.impaired}` for damage.
      - text: >-
          The worst horrors may leave a **trace** for good, such as an obsession, a compulsion, or
          a mild form of a prolonged effect.
        only: full
