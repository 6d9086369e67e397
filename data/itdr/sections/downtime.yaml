sections:
  - id: living-expenses
    title: Living expenses
    icon: town
    about: what a month in town costs, and what it does to you
    when: options.living_expenses
    parts:
      - columns: [Living, Monthly, Effect]
        each: living.lifestyles
        row: ["{name}", "`{roll}`×{times}", "{effect}"]
      - text: >-
          Each pet adds {living.each_pet} of the sum again. Under your own roof, the bill is
          ×{living.own_house}.
        brief: Each pet adds {living.each_pet}. In your own house, ×{living.own_house}.
      - columns: [Comes to, Alone, With a pet, Own house]
        computed: living.costs
        only: full

  - id: downtime
    title: Levels and downtime
    icon: star
    about: what a new level gives, and the weeks that it takes
    parts:
      - text: >-
          A new level brings a Feature and `{advancement.hp}` HP. Roll `{advancement.score_die}` for
          each score and add 1 if the die is higher, up to {advancement.highest_score}; if none
          rises, the lowest does. Expect it to take `{living.training_weeks}` weeks of downtime,
          times the number of the level.
        brief: >-
          A level takes `{living.training_weeks}` weeks × its number. Gain a Feature,
          `{advancement.hp}` HP, and 1 in each score that `{advancement.score_die}` beats (or else
          the lowest), to {advancement.highest_score}.
      - {columns: [To become, Level, Weeks], computed: living.training, only: full}

  - id: resources
    title: Resources
    icon: ration
    about: supplies as an Amount that a die wears down, and how long each lasts
    when: options.resources
    parts:
      - text: >-
          A supply has an **Amount**, {resources.usual_amount} to begin with. On each **use** roll
          `d{resources.die}`; a result above the Amount lowers it by 1, and at 0 it is gone.
          Ammunition is rolled for once, when the fight is over.
        brief: >-
          Amount starts at {resources.usual_amount}. `d{resources.die}` over it: −1 after a **use**
          (ammo: a fight), +1 after **scavenging**. **Buy** +1 for price ×
          Amount × `d{resources.die}`; ammo is {resources.ammunition}.
      - columns: [Amount, Means, Changes, Uses, Price]
        computed: resources.by_amount
        note: >-
          Changes: the chance that a roll moves it. Uses: how many are left, on average.
          Price: to reach this Amount from the one below.
        only: full
      - {columns: [Amount, Means, Changes, Uses, Price], computed: resources.by_amount, only: brief}
      - text: >-
          **Scavenging** is the same roll, but a result above the Amount raises it by 1. **Buying**
          a step costs the item's price times a `d{resources.die}` for each point that you have
          already. Neither takes it past {resources.most}. Ammunition is {resources.ammunition} a piece.
        only: full
