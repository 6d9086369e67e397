sections:
  - id: construction
    title: Construction
    icon: tower
    about: the price of buildings, moats and roads, and the crews that make them
    parts:
      - columns: [Structure, Wood, Stone, Engines]
        computed: construction.buildings
        note: “Engines” is how many siege engines it can mount.
      - {columns: [Other works, Price], computed: construction.other_works}
      - text: >-
          A **crew** is a master and {construction.crew_size|worker/workers}, hired for
          {construction.weekly_wage} a week. Each week it builds {construction.weekly_work} of a
          structure's price.
      - text: In {construction.slow_materials|or} it builds {construction.weekly_stonework}.
        when: construction.stonework
        continues: true
      - text: >-
          Each structure has room for {construction.most_crews|crew/crews} at once. Circumstances
          may change the pace or the price.
        continues: true
      - text: Wages are added to the price, for every week that a crew begins.†
        when: construction.wages_on_top
        continues: true
      - {text: The price includes the wages., unless: construction.wages_on_top, continues: true}

  - id: siege-engines
    title: Siege engines
    icon: target
    about: the price, damage and ammunition of each engine
    parts:
      - {columns: [Engine, Cost, Ammo, Damage], computed: construction.shots}
      - text: >-
          **Reloading** takes {construction.reloading}. A **Blast** is rolled separately for everyone
          in its area. An engine weighs about {construction.engine_tons|ton/tons}, and by land a
          draught animal must haul it.

  - id: structural-damage
    title: Structural damage
    icon: shield
    about: the HP and Armour of objects, by size and material
    parts:
      - {columns: [Size, HP], computed: construction.hp_by_size, fold: true}
      - {columns: [Material, Armour], computed: construction.armour_by_material, fold: true}
      - text: >-
          An object's size gives its HP. Its material gives its Armour,
          which is taken off each hit, and is higher the thicker it is. As a rule, only siege engines
          and their like can harm a large or huge object.
      - text: >-
          A ship that is small of its kind, with planks of middling thickness, has
          {construction.small_ship.hp} HP and Armour {construction.small_ship.armour}.
        only: full
        continues: true
