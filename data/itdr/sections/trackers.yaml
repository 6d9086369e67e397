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
          A box is {turns.exploring_minutes|minute/minutes}: one search, lock, spell or rest. When
          its group of boxes is full, the light goes out.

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
          Start with {resources.usual_amount} ticked. `d{resources.die}` over the Amount lowers it after a
          use, and raises it after scavenging.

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
          A box is a day. When Hungry or Dry is full, lose `{rations.strength_lost}` STR and rub it out. Nobody
          who goes short can Rest or Heal.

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
          {madness.gained|signed} for a failed WIL Save against horror, −{madness.slept_off} for a
          good night. Insane at level + {madness.over_level}.

  - id: downtime-tracker
    title: Downtime and living costs
    icon: town
    about: "to write on: weeks of training, and each month's bill"
    parts:
      - columns: [Character, For level, Weeks due, Weeks spent]
        row: [_, _, _, "{living.weeks_track}"]
        lines: 6
        note: A level takes `{living.training_weeks}` weeks × its number.
      - columns: [Month, Character, Living, Pets, House, Cost, Paid]
        row: [_, _, _, _, ☐, _, ☐]
        lines: 10
        note: "A month: {living.prices}. Each pet adds {living.each_pet}; your own house is ×{living.own_house}."
        when: options.living_expenses
