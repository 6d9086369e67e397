sections:
  - id: load
    title: Load
    icon: wagon
    about: what each STR can carry, lift and drag; encumbrance; the weight of coins
    parts:
      - text: >-
          Weights are in pounds. You **carry** STR² × {load.carry_share} at your usual pace. Slowed
          to ×{load.slowed_speed}, you can **lift** STR² × {load.lift_share} and walk with it, or
          **drag** STR² × {load.drag_share}.
        brief: >-
          In pounds, STR² ×{load.carry_share} to **carry**; at ×{load.slowed_speed} speed,
          ×{load.lift_share} to **lift** and ×{load.drag_share} to **drag**.
      - columns: [STR, Carry, Lift, Drag]
        computed: load.by_strength
        fold: true
        only: full
      - {columns: [STR, Carry], computed: load.carried, fold: true, only: brief}
      - text: |
          **Encumbered.** With more than you can carry, or more than {load.bulky_items|bulky item/bulky items}, you move at ×{load.slowed_speed} speed and have 0 HP.

          **Bulky** means awkward, or needing two hands to carry: a Mystic's tome, any weapon for two hands, black powder by the pot, or packed armour. Full armour is bulky even when worn, except to the Ironclad.

          **Coins.** A pound is {load.coins_in_a_pound.g|guilder/guilders}, {load.coins_in_a_pound.s|shilling/shillings} or {load.coins_in_a_pound.p|penny/pennies}.
        brief: >-
          **Encumbered** by more, or by over {load.bulky_items|bulky item/bulky items}:
          ×{load.slowed_speed} speed, 0 HP. A pound of coins is {load.coins_in_a_pound.g}g,
          {load.coins_in_a_pound.s}s or {load.coins_in_a_pound.p}p.

  - id: rations
    title: Rations
    icon: ration
    about: a day's food and water, and going without
    parts:
      - {text: Count food and water at sea and in barren country., only: full}
      - {columns: [Each day, Cost, Food, Water], computed: rations.by_eater}
      - text: >-
          Nobody who goes short can Rest or Heal. Thirst takes `{rations.strength_lost}` STR in
          {rations.days_without_water|day/days}, and hunger takes as much in
          {rations.days_without_food|day/days}.
        brief: >-
          Without them, no Rest or Healing. Thirst takes `{rations.strength_lost}` STR in
          {rations.days_without_water|day/days}, hunger in {rations.days_without_food|day/days}.

  - id: swimming
    title: Swimming and breath
    icon: water
    about: rough water, holding your breath and drowning
    parts:
      - text: |
          A swimmer in a storm makes a DEX Save or goes under. Each turn after that, another DEX Save brings them up for air.

          **Breath** lasts a turn for every {swimming.strength_per_turn} STR or part of it, and a turn of hard work uses {swimming.strenuous_turn}. Once it is gone, each turn without air deals `{swimming.drowning_damage}` damage.
        brief: >-
          In a storm, DEX Save or go under until you pass one. **Breath:**
          STR ÷ {swimming.strength_per_turn} turns, rounded up; hard work uses
          {swimming.strenuous_turn}. Then `{swimming.drowning_damage}` damage a turn.
      - {columns: [STR, Turns], computed: swimming.breath, fold: true, only: full}
