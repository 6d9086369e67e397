climates:
  - {id: temperate, about: the sky as the table gives it}
  - {id: dry, about: never worse than overcast, sky: d12}
  - {id: arid, about: clear or cloudy, sky: d8}
  - {id: rainy, about: never better than overcast, sky: d12+8}
