sections:
  - id: land-travel
    title: Travel by land
    icon: boot
    about: terrain, what speeds or slows a day, rest and exhaustion
    parts:
      - text: >-
          A day on the march is {land.hours|hour/hours}. On a map of {travel.miles_in_a_tile}-mile
          tiles, count tiles in place of miles, and let the commonest terrain stand for the whole
          day, or for each half of it.
        brief: >-
          {land.hours|hour/hours} a day; a tile is {travel.miles_in_a_tile|mile/miles}.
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
          A **heavy load** is over {land.pack_pounds} lb for a walker, or too much for a mount or vehicle. **Other activity** is foraging, exploring, keeping out of sight and the like. A day never comes to less than 0 miles.†

          A **forced march** adds {land.forced_march_hours|hour/hours} and calls for an Exhaustion check. So does each day that you go on without a **day's rest** after {travel.days_between_rests} of travel.

          **Exhaustion check:** a STR Save, with `{damage.exhaustion}` STR lost on a failure. If you ride or drive, the animals make it.
        brief: >-
          **Heavy:** over {land.pack_pounds} lb on foot. **Exhaustion** (you or your mounts: STR
          Save or lose `{damage.exhaustion}` STR) for a forced march of {land.forced_march_hours|signed} hours,
          and each day past {travel.days_between_rests} without a day's rest.

  - id: miles-a-day
    title: Miles a day
    icon: compass
    about: a day's miles for each terrain and way of travel, off the road and on it
    parts:
      - computed: land.miles_a_day
        note: In fair weather. Draught animals count only as their vehicle.†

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
          Each takes its cargo or its people, not both; a passenger fills the room of
          {travel.passenger_tons|ton/tons}.
        brief: Cargo or people, not both. A passenger is {travel.passenger_tons|ton/tons}.
      - columns: [Add for, Miles]
        computed: land.riding_modifiers
        fold: true
        only: full
      - text: Bad ground does not slow the rider of a {land.sure_footed|or}.
        when: land.sure_footed
        only: full

  - id: going-astray
    title: Going astray
    icon: compass
    about: losing the way in strange country or thick weather
    parts:
      - text: >-
          Roll when the country is strange or hard to see across, or when fog or a downpour hides
          the way.
        brief: Roll in strange country, fog or a downpour.
      - table: going-astray
        note: With a guide, a map or other help, roll `{land.guided_die}`.

  - id: horizon
    title: The horizon
    icon: tower
    about: how far you can see from each height
    parts:
      - columns: [Height, Such as, Miles]
        each: travel.horizon
        row: ["{feet} ft", "{seen_from}", "{miles}"]
      - text: Hills and woods may cut the view short, and something tall shows from further off.
        only: full

  - id: water-travel
    title: Travel by water
    icon: ship
    about: boats and ships, crews, currents, fares and cargo
    parts:
      - {columns: [Vessel, Miles, Tiles, Crew, Tons, Cost], computed: water.vessels}
      - text: |
          A day's run is {water.hours|hour/hours}. A **double crew** works through the night, for ×{water.double_crew} the miles;† with **half a crew** or fewer you make ×{water.half_crew}. A **river** adds {water.current|mile/miles} going down and takes as many going up. A raft only drifts with the stream.

          **Fares** run from {water.crossing_fare} a head over a river or lake to {water.voyage_fare} a head for each {water.voyage_fare_miles|mile/miles} of a voyage. A **passenger** takes the room of {water.passenger_tons|ton/tons}, or {water.short_passenger_tons} on a short trip, and a month's **food and water** for one takes {water.month_of_rations_tons|ton/tons}.
        brief: >-
          {water.hours|hour/hours} a day. **Crew:** double ×{water.double_crew},† half ×{water.half_crew}.
          **River:** ±{water.current|mile/miles}; rafts only drift. **Fare:** {water.crossing_fare} a crossing,
          {water.voyage_fare} for {water.voyage_fare_miles|mile/miles}. **Passenger** {water.passenger_tons} t
          (short trip {water.short_passenger_tons}); a month's rations {water.month_of_rations_tons} t.
      - text: "**Siege engines** aboard: {water.engine_places}."
        when: water.engine_places

  - id: sailing
    title: Wind and sail
    icon: breeze
    about: what each wind does to a day under sail, and damage in a gale
    parts:
      - columns: [Wind, Adverse, Side, Favourable]
        each: water.sailing
        row: ["{name}", "×{adverse}", "×{side}", "×{favourable}"]
      - text: >-
          A {water.oared_ships|or} has oars as well, and cannot sail into the wind. It rows at
          ×{water.rowing} its miles whenever that is better.†
        brief: A {water.oared_ships|or} cannot sail upwind, but rows at ×{water.rowing}.†
        when: water.oared_ships
      - table: gale-damage
        note: Roll every {water.gale_check_hours|hour/hours} of a gale in open sea.

  - id: sailing-miles
    title: Miles a day under sail
    icon: boat
    about: each ship's day in each wind; best across a whole page
    parts:
      - computed: water.miles_a_day
        note: In an adverse / side / favourable wind, with a full crew, rowing where that is faster.†

  - id: air-travel
    title: Travel by air
    icon: wing
    about: flying creatures, magic devices, balloons and airships
    parts:
      - {columns: [Flyer, Miles, Tiles, Riders, Laden], computed: air.flyers}
      - text: >-
          A creature flies for {air.flyer_hours|hour/hours} a day, and the magic in a device lasts
          as long. Either is **laden**, and makes ×{air.laden} the miles, with more than
          {air.full_speed_riders} of its riders.
        brief: >-
          {air.flyer_hours|hour/hours} a day. **Laden** with over {air.full_speed_riders} its riders.
      - {columns: [Craft, Miles, Tiles, Crew, Tons, Cost], computed: air.aircraft}
      - text: >-
          A craft flies for {air.craft_hours|hour/hours}, and through the night with a double crew.
          An **airship** takes the wind as a sailing ship does. A **balloon** goes where it is blown,
          but every {air.stage_hours|hour/hours} its pilot may climb or sink and roll the wind's
          direction again.
        brief: >-
          {air.craft_hours|hour/hours} a day. An **airship** sails. A **balloon** drifts, and may
          reroll the wind every {air.stage_hours|hour/hours}.
