sections:
  - id: damage
    title: Damage
    icon: sword
    about: attacks, Armour, Critical Damage and rest
    parts:
      - text: |
          Attacks always hit. Roll all your damage dice, keep the **highest**, and take off the target's Armour ({equipment.most_armour} at most). Each attacker after the first adds {damage.extra_attacker}, up to {damage.most_from_attackers|signed}.

          An **Impaired** attack rolls only `{damage.impaired}`; an **Enhanced** one adds a bonus `{damage.enhanced}`. Dice step up through {equipment.steps}.

          Damage comes off **HP**, which a short rest restores. What is left over at 0 HP comes off **STR**, and the victim must pass a STR Save or suffer **Critical Damage**.
        brief: |
          No roll to hit. Keep the **highest** die, less Armour ({equipment.most_armour} at most). **Impaired:** `{damage.impaired}` only. **Enhanced:** bonus `{damage.enhanced}`. Each extra attacker {damage.extra_attacker|signed}, up to {damage.most_from_attackers|signed}.

          Past 0 HP it comes off STR: pass a STR Save or take **Critical Damage**. A short rest restores HP.
      - text: Critical Damage means a roll for an **injury**.
        when: options.with_injuries
        only: full
      - text: >-
          **Hardcore:** Critical Damage bleeds `{damage.bleeding}` STR a turn until an ally spends an
          action on it.
        when: options.hardcore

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
      - {text: "This game is **not** hardcore. One that is adds four rules:", unless: options.hardcore, only: full}
      - text: |
          - Mystics do not choose their spells, but roll for them.
          - A failed Save against Critical Spellburn always brings a **mishap**.
          - Critical Damage bleeds. From the next turn on it takes `{damage.bleeding}` STR a turn, until an ally gives up an action to bind it.
          - **Injuries** are rolled, and the worst are worse: a broken limb is a lost one, and a grave injury is death.
        only: full
      - text: Mystics roll for their spells, and a failed Spellburn Save brings a mishap. The worst injuries maim or kill.
        when: options.hardcore
        only: brief

  - id: madness
    title: Madness
    icon: skull
    about: dread, going insane, and both tables of effects
    when: options.madness
    parts:
      - text: >-
          Whoever meets a supernatural horror makes a WIL Save, and gains {madness.gained} Madness
          on a failure. A sound night's sleep takes {madness.slept_off} away. Too much for your level
          drives you **insane**: roll on both tables.
        brief: >-
          Facing horror, WIL Save or {madness.gained|signed} Madness; a good night takes off
          {madness.slept_off}. At level + {madness.over_level}, roll on both tables.
      - {computed: madness.breaking_points, only: full}
      - table: madness-immediate
      - table: madness-prolonged
      - text: >-
          The worst horrors leave a **trace** for good: an obsession, a compulsion, or a mild form
          of a prolonged effect.
        only: full

  - id: mishaps
    title: Magic mishaps
    icon: star
    about: what happens when magic goes wrong, with its colours and body parts
    when: options.with_mishaps
    parts:
      - text: >-
          Mishandling a magic device, breaking a magic item or casting where magic is suppressed
          can all end here, as a failed Spellburn Save does.
        only: full
      - table: magic-mishaps
