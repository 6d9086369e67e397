sources:
  candle: {feet: 10}
  torch: {feet: 30, hours: 1}
  lantern: {feet: 30, hours: 4}
  campfire: {feet: 30}
  bonfire: {feet: 60}
in_mist: 1/2
torch_damage: d4
