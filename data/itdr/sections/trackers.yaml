# Each ☐ prints as a box to tick, and each _ as room to write.
sections:
  - id: time-tracker
    title: Time and light
    icon: hourglass
    about: "to write on: hours spent exploring, and lights burning down"
    parts:
      - columns: [Hour, Time, What happened, Hour, Time, What happened]
        computed: light.clock
      - columns: [Light, Carried by, Burning down]
        computed: light.burning
        note: >-
          A box is {turns.exploring_minutes|minute/minutes}: the time to search a place, pick a lock,
          cast a spell or Rest. When a group of boxes is full, that light goes out.

  - id: resource-tracker
    title: Resources
    icon: d6
    about: "to write on: the Amount of each supply"
    when: options.resources
    parts:
      - columns: [Supply, Carried by, Price, Amount]
        row: [_, _, _, "{resources.most|boxes}"]
        lines: 6
        note: >-
          The ticks are a supply's Amount, usually {resources.usual_amount}. Roll `d{resources.die}` after
          using it, or after a fight for ammunition, and rub out a tick if the roll is above the
          Amount. When you scavenge, such a roll adds a tick.

  - id: ration-tracker
    title: Rations
    icon: ration
    about: "to write on: a week of food and water, and days without"
    parts:
      - columns: [Who, Food in hand, Water in hand, Hungry, Dry]
        row:
          - _
          - ☐☐☐☐☐☐☐
          - ☐☐☐☐☐☐☐
          - "{rations.days_without_food|boxes}"
          - "{rations.days_without_water|boxes}"
        lines: 6
        note: >-
          A box is a day. When the Hungry or Dry boxes are full, lose `{rations.strength_lost}` STR and
          rub them out. Without rations you cannot Rest to regain HP, nor be Healed.

  - id: madness-tracker
    title: Madness
    icon: skull
    about: "to write on: each character's Madness and its effects"
    when: options.madness
    parts:
      - columns: [Character, Level, Madness, Prolonged effect, Lasting trace]
        row: [_, _, "{madness.track}", _, _]
        lines: 6
        note: >-
          Tick {madness.gained|box/boxes} for a failed WIL Save against supernatural horror, and rub out
          {madness.slept_off} after a sound night's sleep. You go insane when your Madness is
          {madness.over_level} or more above your level.

  - id: downtime-tracker
    title: Downtime and living costs
    icon: town
    about: "to write on: weeks of training, and each month's bill"
    parts:
      - columns: [Character, For level, Weeks due, Weeks spent]
        row: [_, _, _, "{living.weeks_track}"]
        lines: 6
        note: A new level usually takes {living.training_weeks|week/weeks}, multiplied by the number of that level.
      - columns: [Month, Character, Living, Pets, House, Cost, Paid]
        row: [_, _, _, _, ☐, _, ☐]
        lines: 10
        note: >-
          A month costs {living.prices|or}. For each pet, add {living.each_pet|of that cost}. In a house
          of your own, pay {living.own_house|of the total}.
        when: options.living_expenses
