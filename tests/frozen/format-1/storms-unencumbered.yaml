# The same trip as storms.yaml, where 52 lb of food does not slow the mule's rider.
kind: journey
seed: 13
start: 2027-12-20
climate: rainy
rules:
  water: {apply_gale_damage: true}
legs:
  - {to: Pass, miles: 60, terrain: hills, by: mule, unfamiliar: true, encumbered: false}
  - {to: Isle, miles: 900, by: galley, prevailing_wind: against}
