sections:
  - id: living-expenses
    title: Living expenses
    icon: town
    about: what a month in town costs, and what it does to you
    when: options.living_expenses
    parts:
      - {columns: [Living, Cost and effect], computed: living.by_lifestyle}
      - text: >-
          For each pet, add {living.each_pet|of that cost}. If you live in a house of your own, you
          pay {living.own_house|of the total}.
      - columns: [Comes to, Alone, With a pet, Own house]
        computed: living.costs
        only: full

  - id: downtime
    title: Levels and downtime
    icon: star
    about: what earns a new level, what it gives, and the weeks that it takes
    parts:
      - text: >-
          You start at level 1, **{advancement.levels.0}**. Come home from one dangerous adventure to
          be **{advancement.levels.1}**. Survive three more to be **{advancement.levels.2}**, and you
          may take an apprentice. Five more, and an apprentice of {advancement.levels.2} level, make
          you **{advancement.levels.3}**. Found or seize a domain of a hundred people or more to be
          **{advancement.levels.4}**.
        when: advancement.levels.4
      - text: |
          A **new level** usually takes {living.training_weeks|week/weeks} of downtime, multiplied by the number of that level. You can gain only one in a session. Choose a Feature (a special talent), gain `{advancement.hp}` HP, and roll `{advancement.score_die}` for each score. A roll above the score adds 1 to it, up to {advancement.highest_score}. If no score rises, the lowest does.
      - {columns: [To become, Level, Weeks], computed: living.training, only: full}

  - id: resources
    title: Resources
    icon: ration
    about: supplies as an Amount that a die wears down, and how long each lasts
    when: options.resources
    parts:
      - text: |
          A supply is not counted, but has an **Amount**, usually {resources.usual_amount}. Roll `d{resources.die}` each time that you **use** it, or after each fight for ammunition. A roll above the Amount lowers it by 1, and at 0 it is gone. When you **scavenge**, a roll above the Amount raises it by 1.

          To **buy** 1 more, roll a `d{resources.die}` for each point that you have, and pay the item's price that many times (once, if you have none). A piece of ammunition is priced at {resources.ammunition}. No Amount goes above {resources.most}.
      - columns: [Amount, Means, Changes, Uses, Price]
        computed: resources.by_amount
        note: >-
          “Changes” is the chance that a roll moves the Amount, and “Uses” is how many are left, on
          average. “Price” multiplies the item's own, to reach this Amount from the one below.
        only: full
      - {columns: [Amount, Means, Average uses left], computed: resources.uses, only: brief}
