kind: journey
seed: 13
start: 2027-12-20
climate: rainy
rules:
  water: {apply_gale_damage: true}
legs:
  - {to: Pass, miles: 60, terrain: hills, by: mule, unfamiliar: true}
  - {to: Isle, miles: 900, by: galley, prevailing_wind: against}
