sections:
  - id: character-options
    title: Making characters
    icon: d6
    about: standard, balanced, epic and mundane characters, and rolling for Features
    parts:
      - columns: [Method, Each score, HP]
        each: creation.methods
        row: ["{name}", "`{scores}`", "`{hp}`"]
      - text: |
          **Standard.** Roll STR, DEX, WIL and one extra, swap any two if you like, and keep the extra as shillings. Choose a Feature and a Background.

          **Balanced.** Throw the extra roll away. Round your mean score up† and take it from {creation.methods.balanced.purse_less_mean}: you have that many shillings.

          **Epic** characters are a cut above. **Mundane** ones are common folk, with a Background and no Feature. To become a {advancement.levels.0}, one takes a Feature, keeps the better of old HP and a new roll, and adds 1 to each score that `{advancement.score_die}` beats, up to {advancement.highest_on_promotion}.

          **Fortune favours the brave.** At creation or a new level, let the dice pick your Feature, with any spells, fields or Gifts that it brings. In return, either roll HP again and keep the better, or add 1 to a score, up to {advancement.highest_score}.
        brief: >-
          **Balanced:** {creation.methods.balanced.purse_less_mean}s less the mean score.
          **Mundane:** no Feature. A **random Feature** earns a second HP roll or +1 to a score.

  - id: pets
    title: Pets
    icon: paw
    about: animals' scores and prices, and a pet's experience
    parts:
      - {columns: [Animal, STR, DEX, WIL, HP, Attack, Cost], computed: equipment.animals}
      - text: >-
          A pet that lives through {advancement.pet_adventures|adventure/adventures} may grow, **once**,
          as a character does: `{advancement.hp}` HP, and a `{advancement.score_die}` roll to raise each score.
        brief: >-
          After {advancement.pet_adventures|adventure/adventures} a pet gains HP and scores as for a
          level, once.

  - id: equipment
    title: Arms and gear
    icon: shield
    about: the damage and price of weapons, armour and gear; the coins
    parts:
      - columns: [Weapon, One hand, Two hands, Ranged, Cost]
        each: equipment.weapons
        row: ["{name}", "{one_hand}", "{two_hands}", "{ranged}", "{price}"]
      - text: "**Unarmed:** `{equipment.unarmed}`. **Firearm:** {equipment.firearms}."
      - columns: [Protection, Armour, Cost]
        rows:
          - [Light armour, "{equipment.light_armour.armour}", "{equipment.light_armour.price}"]
          - [Full armour, "{equipment.full_armour.armour}", "{equipment.full_armour.price}"]
          - [Shield, "{equipment.shield.armour|signed}", "{equipment.shield.price}"]
      - text: |
          **Full armour:** {equipment.full_armour.note}.

          **Gear**, {equipment.gear}: rope, a tent, a ration, lamp oil, six torches, chalk, caltrops. **Tools**, {equipment.tool}: a crowbar, lockpicks, a shovel, a grappling hook, a trap. **Fancy items**, {equipment.fancy}: a lantern, a book, a mirror, a spyglass.

          **Coins:** {money.pennies_in_a_shilling|penny/pennies} (p) to the shilling (s), {money.shillings_in_a_guilder|shilling/shillings} to the guilder (g).
        brief: >-
          **Full armour:** {equipment.full_armour.note}. **Gear** {equipment.gear},
          **tools** {equipment.tool}, **fancy items** {equipment.fancy}.
          {money.pennies_in_a_shilling}p = 1s; {money.shillings_in_a_guilder}s = 1g.
