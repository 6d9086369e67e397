sections:
  - id: construction
    title: Construction
    icon: tower
    about: the price of buildings, moats and roads, and the crews that make them
    parts:
      - columns: [Structure, Wood, Stone, Engines]
        computed: construction.buildings
      - {columns: [Other works, Price], computed: construction.other_works}
      - text: >-
          A **crew** is a master and {construction.crew_size|worker/workers}, hired for
          {construction.weekly_wage} a week. In that week it completes {construction.weekly_work}
          of a structure's price, or {construction.weekly_stonework} in
          {construction.stonework|or}.† One site has room for {construction.most_crews|crew/crews}.
          The referee may change the pace or the price to suit the circumstances.
        brief: >-
          A **crew** ({construction.weekly_wage} a week; up to {construction.most_crews}) builds
          {construction.weekly_work} a week, or {construction.weekly_stonework} in
          {construction.stonework|or}.†
      - text: Wages are added to the price, for every week that a crew begins.†
        brief: Wages are extra.†
        when: construction.wages_on_top
      - {text: "The price includes the wages.†", unless: construction.wages_on_top}

  - id: siege-engines
    title: Siege engines
    icon: target
    about: the price, damage and ammunition of each engine
    parts:
      - {columns: [Engine, Cost, Ammo, Damage], computed: construction.shots}
      - text: >-
          A full crew is {construction.engine_crew}. Reloading takes
          {construction.reloading}. An engine weighs about {construction.engine_tons|ton/tons}, so by land
          a draught animal must haul it.
        brief: >-
          **Reload:** {construction.reloading}. Each weighs {construction.engine_tons|ton/tons}.

  - id: structural-damage
    title: Structural damage
    icon: shield
    about: the HP and Armour of objects, by size and material
    parts:
      - {columns: [Size, HP, Material, Armour], computed: construction.toughness}
      - text: >-
          The thicker the material, the higher its Armour within the range. As a rule, only siege
          engines and their like can harm a large or huge object. A ship that is small of its kind,
          with planks of middling thickness, has {construction.small_ship.hp} HP and
          Armour {construction.small_ship.armour}.
        brief: Thicker is higher. Only siege engines harm large and huge things.
