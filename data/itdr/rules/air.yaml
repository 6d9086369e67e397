flyer_hours: 8
flyers:
  small: {example: pixie, miles: 40, riders: 0}
  medium: {example: harpy, miles: 40, riders: 1}
  large: {example: griffon, miles: 80, riders: 2}
  large fast: {example: pegasus, miles: 120, riders: 2}
  huge: {example: dragon, miles: 80, riders: 8}
  magic device: {example: broom, miles: 80, riders: 2, tires: false}
  magic vehicle: {example: carpet, miles: 40, riders: 8, tires: false}
full_speed_riders: 1/2
laden: 1/2

craft_hours: 12
craft:
  balloon: {miles: 40, crew: 1, tons: 1, price: 25g, drifts: true}
  airship: {miles: 40, crew: 10, tons: 10, price: 200g}

stage_hours: 2
stages: {favourable: 1, side: 0, adverse: -1}
grounded_by: [calm, gale, storm, snowstorm]
