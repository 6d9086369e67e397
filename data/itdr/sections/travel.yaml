sections:
  - id: land-travel
    title: Travel by land
    icon: boot
    about: terrain, what speeds or slows a day, rest and exhaustion
    parts:
      - text: >-
          A day's travel is {land.hours|hour/hours}, and a **tile** of the map is
          {travel.miles_in_a_tile|mile/miles}. You may let the commonest terrain stand for the whole
          day, or for each half of it.
      - {columns: [Terrain, Such as, Miles, Tiles], computed: land.terrains}
      - columns: [Add for, Miles]
        rows:
          - [A road, "{land.road|signed}"]
          - [Forced march, "{land.forced_march|signed}"]
          - [Large group, "{land.large_group|signed}"]
          - [Heavy load, "{land.encumbered|signed}"]
          - [Harsh weather, "{land.weather.harsh|signed}"]
          - [Extreme weather, "{land.weather.extreme|signed}"]
          - [Other activity, "{land.activity|signed}"]
        fold: true
      - text: |
          A **heavy load** is over {land.pack_pounds} lb for a walker, or more than the capacity of a mount or vehicle; food and water count. **Other activity** is foraging, exploring, keeping out of sight and the like. A day never comes to less than 0 miles.†

          A **forced march** adds {land.forced_march_hours|hour/hours} and calls for an Exhaustion check. After {travel.days_between_rests|day/days} of travel you need a **day's rest**, and each day that you go on without it calls for a check too.

          An **Exhaustion check** is a STR Save, and a failure costs `{damage.exhaustion}` STR. If you ride or drive, the animals make it.

  - id: miles-a-day
    title: Miles a day
    icon: compass
    about: a day's miles for each terrain and way of travel, off the road and on it
    parts:
      - computed: land.miles_a_day
        note: >-
          Each pair is the miles off a road and on one, in fair weather. Animals that pull a vehicle
          go at its pace, not their own.†

  - id: mounts
    title: Mounts and vehicles
    icon: horse
    about: what each bears and costs, and how it changes a day's miles
    parts:
      - {columns: [Mount, Tons, Pounds, Riders, Cost], computed: land.mounts}
      - columns: [Vehicle, Horses, Tons, Seats, Cost]
        each: land.vehicles
        row: ["{name}", "{horses}", "{tons}", "{passengers}", "{price}"]
      - text: >-
          Cargo and people share **one capacity**: the tables give the most of either alone. In a
          vehicle, each passenger takes the place of {travel.passenger_tons|ton/tons} of cargo. On a
          mount, each rider takes an equal part of its full load.†
      - columns: [Add for, Miles]
        computed: land.riding_modifiers
        only: full
      - text: The {land.sure_footed|or} is sure-footed, so its rider ignores the rows for riding.
        when: land.sure_footed
        only: full

  - id: going-astray
    title: Going astray
    icon: compass
    about: losing the way in strange country or thick weather
    parts:
      - text: >-
          Travellers may lose their way in country that is strange or hard to see across, and in
          thick fog, any heavy rain or the like.
      - table: going-astray
        note: With a guide, a map or other help, roll `{land.guided_die}` instead.

  - id: horizon
    title: The horizon
    icon: tower
    about: how far you can see from each height
    parts:
      - columns: [Height, Such as, Miles]
        each: travel.horizon
        row: ["{feet} ft", "{seen_from}", "{miles}"]
      - text: The lie of the land may cut the view short, and something tall shows from further off.

  - id: water-travel
    title: Travel by water
    icon: ship
    about: boats and ships, crews, currents, fares and cargo
    parts:
      - {columns: [Vessel, Miles, Tiles, Crew, Tons, Cost], computed: water.vessels}
      - text: |
          The tons are of cargo, and the miles are for a day of {water.hours|hour/hours}. A tile of the map is {travel.miles_in_a_tile|mile/miles}. A **double crew** can work through the night, and so makes {water.double_crew|of the miles}†. With **half a crew** or fewer you go at {water.half_crew|factor speed}. A **river** adds {water.current|mile/miles} a day going down, and takes as much off going up. A raft only drifts downstream, at the river's own speed.

          **Fares** run from {water.crossing_fare} a head over a river or lake to {water.voyage_fare} a head for every {water.voyage_fare_miles|mile/miles} of a long voyage. A **passenger** takes the place of {water.passenger_tons|ton/tons} of cargo, or {water.short_passenger_tons|ton/tons} on a short trip. A month's **food and water** for one person takes {water.month_of_rations_tons|ton/tons}.
      - text: "There is room for **siege engines**: {water.engine_places}."
        when: water.engine_places
        continues: true

  - id: sailing
    title: Wind and sail
    icon: breeze
    about: what each wind does to a day under sail, and damage in a gale
    parts:
      - text: >-
          Under sail, multiply the day's miles by the figure for the wind's force and direction. An
          adverse wind blows against you, and a favourable one from behind.
      - columns: [Wind, Adverse, Side, Favourable]
        each: water.sailing
        row: ["{name}", "×{adverse}", "×{side}", "×{favourable}"]
      - text: >-
          The {water.oared_ships|or} has oars as well, and cannot sail into an adverse wind. It rows
          at {water.rowing|factor speed} whenever that is faster than sailing.†
        when: water.oared_ships
      - text: Nobody rows when the wind force is {water.no_rowing_in|or}.†
        when: water.no_rowing_in
        continues: true
      - table: gale-damage
        heading: Gale damage
        note: Roll once for every {water.gale_check_hours|hour/hours} that a ship spends in a gale in open sea.

  - id: sailing-miles
    title: Miles a day under sail
    icon: boat
    about: each ship's day in each wind; best across a whole page
    parts:
      - computed: water.miles_a_day
        note: >-
          Each three figures are for an adverse, a side and a favourable wind, with a full crew. A
          ship with oars rows where that is faster.†

  - id: air-travel
    title: Travel by air
    icon: wing
    about: flying creatures, magic devices, balloons and airships
    parts:
      - {columns: [Flyer, Miles, Tiles, Riders, Laden], computed: air.flyers}
      - text: >-
          A creature flies for {air.flyer_hours|hour/hours} a day, and the magic in a device lasts
          as long. With more than {air.full_speed_riders|of the riders listed}, either is **laden**
          and goes at {air.laden|factor speed}, which gives the miles in the last column.
      - {columns: [Craft, Miles, Tiles, Crew, Tons, Cost], computed: air.aircraft}
      - text: >-
          A craft flies for {air.craft_hours|hour/hours} a day, and can go on through the night with
          a double crew. The wind speeds or slows an **airship** as it does a sailing ship. A
          gale damages it in the same way.† A **balloon** goes where it is blown, but after every
          {air.stage_hours|hour/hours} its pilot may climb or sink, and roll the wind's direction again.
