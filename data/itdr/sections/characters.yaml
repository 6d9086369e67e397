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
          **Standard.** Roll STR, DEX, WIL and one extra roll of the same dice. You may swap two of the four, once, and the extra roll is then your purse in shillings. Roll HP, choose a Feature (a special talent) and a Background (a former trade), and buy your gear.

          **Balanced.** The extra roll gives you no money. Instead, take the average of your three scores, rounded up, from {creation.methods.balanced.purse_less_mean}: you have that many shillings.

          **Epic** characters are a cut above. **Mundane** ones are common folk, with a Background and no Feature. To reach {advancement.levels.0} level, one of them takes a Feature, rolls HP again and keeps the better, and rolls `{advancement.score_die}` for each score. A roll above the score adds 1 to it, up to {advancement.highest_on_promotion}.

          **Fortune favours the brave.** At creation or a new level, let the dice pick your Feature, with any spells, fields of expertise or Gifts that it brings. In return, either roll HP again and keep the better, or add 1 to a score, up to {advancement.highest_score}.
        brief: |
          A **balanced** character's shillings are {creation.methods.balanced.purse_less_mean} less their average score, which is rounded up. A **mundane** one has a Background but no Feature.

          If you roll for a new Feature instead of choosing it, you may either roll HP again and keep the better, or add 1 to a score, up to {advancement.highest_score}.

  - id: pets
    title: Pets
    icon: paw
    about: animals' scores and prices, and a pet's experience
    parts:
      - {columns: [Animal, STR, DEX, WIL, HP, Attack, Cost], computed: equipment.animals}
      - text: >-
          A character may keep {creation.most_pets|pet/pets}, and pets follow simple orders. If the
          referee agrees, a pet that lives through {advancement.pet_adventures|adventure/adventures}
          grows, just **once**. It gains `{advancement.hp}` HP, and rolls `{advancement.score_die}`
          for each score. A roll above the score adds 1 to it, up to {advancement.highest_score};
          if no score rises, the lowest does.

  - id: equipment
    title: Arms and gear
    icon: shield
    about: the damage and price of weapons, armour and gear; the coins
    parts:
      - columns: [Weapon, One hand, Two hands, Ranged, Cost]
        each: equipment.weapons
        row: ["{name}", "{one_hand}", "{two_hands}", "{ranged}", "{price}"]
      - text: >-
          The dice are damage, and **unarmed** you deal `{equipment.unarmed}`. A staff or a sling is
          **simple**, a sword, a crossbow or a plain pistol **martial**, and a masterwork **superior**. A **ranged**
          weapon takes both hands, and is no use while you are in melee. A **pistol** takes one hand,
          but reaches only about {equipment.pistol_range} ft.
      - text: A **firearm** {equipment.firearms|lower}.
        when: equipment.firearms
        continues: true
      - columns: [Protection, Armour, Cost]
        rows:
          - [Light armour, "{equipment.light_armour.armour}", "{equipment.light_armour.price}"]
          - [Full armour, "{equipment.full_armour.armour}", "{equipment.full_armour.price}"]
          - ["Shield, in one hand", "{equipment.shield.armour|signed}", "{equipment.shield.price}"]
      - text: Armour is taken off the damage that you suffer.
      - text: "**Full armour** means {equipment.full_armour.note}."
        when: equipment.full_armour.note
        continues: true
      - text: |
          **Gear** such as 10 ft of rope, a tent, a ration, lamp oil or six torches costs {equipment.gear}. A **tool** such as a crowbar, lockpicks or a shovel costs {equipment.tool}. A **fancy item** such as a lantern, a book or a spyglass costs {equipment.fancy}.

          A shilling (s) is worth {money.pennies_in_a_shilling|penny/pennies} (p), and a guilder (g) is worth {money.shillings_in_a_guilder|shilling/shillings}.
