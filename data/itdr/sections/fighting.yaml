sections:
  - id: combat
    title: Turns in a fight
    icon: foot
    about: who goes first, moves and actions, manoeuvres, riders, flight and morale
    parts:
      - text: |
          The referee says which side goes **first**. If that is in doubt, each player character who passes a DEX Save acts ahead of the enemy. From then on they all take their turn together, and say what they will do before anyone rolls.

          In a **turn** you may move about {turns.usual_move} ft or swap what is in your hands. Then you take one **action**, such as an attack, or move again.

          A **manoeuvre**, such as a trip or a grab, takes the place of an attack. Whichever side has more at risk must Save or suffer for it. To **escape** a pursuer, you need a DEX Save and a place to make for.

          In melee against foes on foot, a **rider** has {damage.mounted_armour|signed} Armour and a bonus die of their weapon's damage. Riders can seldom use a two-handed weapon, and move twice as far on clear ground.

          **Morale.** A group that has lost half its members is routed unless its leader passes a WIL Save. Someone fighting alone makes that Save at 0 HP. Player characters, the mindless and the fearless need no such Save.

  - id: damage
    title: Damage
    icon: sword
    about: attacks, Armour, Critical Damage, death, Rest and Healing
    parts:
      - text: |
          There is no roll to hit. Roll the damage die of each weapon that you wield, and any bonus dice. Keep the **highest** die, and take off the target's **Armour**, which is {equipment.most_armour} at most.

          All who attack **one target** in a turn roll together and keep just one die, the highest. Each attacker after the first adds {damage.extra_attacker} to it, up to {damage.most_from_attackers|signed}. Nobody can then attack that target before its next turn.
      - text: >-
          Attacks that drain a score are pooled in the same way, but apart from the rest, with one
          pool for each score.
        only: full
        continues: true
      - text: |
          An **Impaired** attack, such as one through cover, rolls `{damage.impaired}` and no other dice. An **Enhanced** one, such as a risky stunt or a blow at a vulnerable foe, has a bonus `{damage.enhanced}`. If an attack is both, they cancel.
      - text: >-
          A **Blast** is rolled separately for everyone in its area; if their number is in doubt,
          the damage die gives it. A die that is **Raised** goes up one size, in the order
          {equipment.steps}. Armour counts even against damage that skips HP, unless a rule says not.
        only: full
      - text: |
          Damage comes off **Hit Points (HP)**. Any that is left when they run out comes off STR, and you must then pass a STR Save or take **Critical Damage**: you cannot act until an ally has tended you and you have had a Rest. Left untended for {damage.hours_untended|hour/hours}, you **die**.
      - text: This game also uses the optional rule that Critical Damage brings an **injury**, rolled on a table.
        when: options.with_injuries
        continues: true
      - text: >-
          In this **hardcore** game you also bleed `{damage.bleeding}` STR on each later turn, until
          an ally spends an action on the wound.
        when: options.hardcore
        continues: true
      - text: |
          At **STR 0** you die. At DEX 0 you are paralysed and at WIL 0 catatonic: you cannot act until Healed, and must be carried.

          A **Rest** is a few minutes' pause and a drink of water. It restores all your HP, unless the weather, the place or want of rations prevents it. Lost scores and serious ailments need **Healing**, by magic or by an expert. For {damage.healing_fee}, a Healing Service mends one lost score or ailment overnight.
      - text: >-
          The player of a **dead character** makes a new one, whom the referee brings in as soon as
          may be, or takes over a hireling or an apprentice.
        only: full

  - id: conditions
    title: Conditions
    icon: target
    about: Blinded, Hidden, Invisible, Prone, Restrained, Stunned and Unconscious
    parts:
      - columns: [If you are, Then]
        rows:
          - [Blinded, "Your attacks are Impaired, and DEX Saves against outside dangers have Disadvantage. A task that needs sight may take a DEX Save."]
          - [Hidden, "Your attacks are Enhanced. Attacking, or anything like it, gives you away."]
          - [Invisible, "Your attacks are Enhanced, and those on you are Impaired."]
          - [Prone, Getting up takes your move.]
          - [Restrained, "Your DEX Saves have Disadvantage, and attacks on you are Enhanced."]
          - [Stunned, "You cannot act, and count as Restrained."]
          - [Unconscious, "You have 0 HP, and count as Prone."]
        note: >-
          An Impaired attack rolls only `{damage.impaired}` for damage. An Enhanced one has a bonus
          `{damage.enhanced}`.
