sections:
  - id: load
    title: Load
    icon: wagon
    about: what each STR can carry, lift and drag; encumbrance; the weight of coins
    parts:
      - text: >-
          Multiply your STR by itself for a weight in pounds. You can **carry**
          {load.carry_share|of the result} at full speed. At {load.slowed_speed|factor speed}, you
          can **lift** {load.lift_share|of the result} and walk with it, or **drag**
          {load.drag_share|of the result}.
      - columns: [STR, Carry, Lift, Drag]
        computed: load.by_strength
        fold: true
        only: full
      - {columns: [STR, Carry], computed: load.carried, fold: true, only: brief}
      - text: |
          With more than you can carry, or more than {load.bulky_items|bulky item/bulky items}, you are **encumbered**: you move at {load.slowed_speed|factor speed} and have 0 HP.

          A **bulky** item is awkward, or takes two hands to carry: a two-handed weapon, a Mystic's tome, a pot of black powder or packed armour, say. Full armour is bulky even when worn, unless you have the Ironclad Feature.

          It takes {load.coins_in_a_pound.g|guilder/guilders}, {load.coins_in_a_pound.s|shilling/shillings} or {load.coins_in_a_pound.p|penny/pennies} to weigh a pound.

  - id: rations
    title: Rations
    icon: ration
    about: a day's food and water, and going without
    parts:
      - {text: Food and water may be worth counting at sea and in barren country., only: full}
      - {columns: [Each day, Cost, Food, Water], computed: rations.by_eater}
      - text: >-
          Without rations you cannot Rest to regain HP, nor be Healed. You lose
          `{rations.strength_lost}` STR after {rations.days_without_water|day/days} short of water,
          or after {rations.days_without_food|day/days} short of food.

  - id: swimming
    title: Swimming and breath
    icon: water
    about: rough water, holding your breath and drowning
    parts:
      - text: |
          To swim in stormy water, pass a DEX Save or go under. You then hold your breath, and try the Save again each turn until you pass.

          Your **breath** lasts one turn for every {swimming.strength_per_turn} STR, rounded up, and a turn of hard work counts as {swimming.strenuous_turn|turn/turns}. Once it is gone, each turn without air deals `{swimming.drowning_damage}` damage.
      - {columns: [STR, Turns], computed: swimming.breath, fold: true, only: full}
