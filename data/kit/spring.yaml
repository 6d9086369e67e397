kind: weather
title: Spring on the Salt Marsh
subtitle: Three months, day by day, from the first of March
seed: 7
start: 1 March 2027
days: 92
climate: rainy

pins:
  - {days: 10-11, sky: storm, wind_force: gale}

events:
  - {date: 21 March, name: Spring tide}
  - {date: 17 April, name: Smugglers land, secret: true}
  - {date: 1 May, name: May fair}
