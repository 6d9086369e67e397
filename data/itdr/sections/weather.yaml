sections:
  - id: weather
    title: Weather
    icon: rain
    about: the four weather tables, climates, and harsh and extreme weather
    parts:
      - text: >-
          Roll on all four tables. The result holds for `{weather.spell}` days,† or for a larger
          die, up to `d12`, where weather is slow to change. Other climates roll the sky on other
          dice: {weather.climates}.
        brief: >-
          Holds `{weather.spell}` days.† Sky by climate: {weather.climates}.
      - table: sky
      - table: temperature
      - table: wind-force
      - table: wind-direction
      - text: |
          **Harsh** weather ({weather.harsh|or})† spoils sight and shooting, and nobody can Rest in it without shelter. **Extreme** weather ({weather.extreme|or})† may also deal `{damage.exposure}` damage an hour.

          Snow falls for rain in {weather.cold_seasons|or}, unless it is warmer than usual. Fog stands for drizzle when the wind is {weather.fog_winds|or}.†
        brief: >-
          **Harsh** ({weather.harsh|or}):† poor sight and shooting, no Rest unsheltered.
          **Extreme** ({weather.extreme|or}): also `{damage.exposure}` damage an hour.
