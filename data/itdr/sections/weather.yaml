sections:
  - id: weather
    title: Weather
    icon: rain
    about: the four weather tables, climates, and harsh and extreme weather
    parts:
      - text: >-
          Roll on all four tables. For the days that the weather **lasts**, roll any die from `d4` to
          `d12` that suits it and the climate. If in doubt, take {weather.spell.dice|day/days}†.
      - text: You might roll the **sky** {weather.climates}.
        when: weather.climates
        continues: true
      - table: sky
      - table: temperature
      - table: wind-force
      - table: wind-direction
      - text: >-
          **Harsh** weather impairs sight and ranged attacks (so roll only `{damage.impaired}`†), and
          nobody can Rest to regain HP until they find shelter. **Extreme** weather, such as hail or a
          blizzard, does the same and may also wound, usually for `{damage.exposure}` damage an hour.
      - {text: "Count {weather.harsh|or} as harsh.†", when: weather.harsh, continues: true}
      - {text: "Count {weather.extreme|or} as extreme.†", when: weather.extreme, continues: true}
      - text: In {weather.cold_seasons|or} it snows rather than rains, unless it is warmer than usual.†
        when: weather.cold_seasons
      - text: There is fog rather than drizzle when the wind force is {weather.fog_winds|or}.†
        when: weather.fog_winds
        continues: true
