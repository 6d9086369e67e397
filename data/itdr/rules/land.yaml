hours: 8
terrains:
  clear: {miles: 20, examples: [grassland, plains], mounted: 0, vehicle: 0}
  rugged: {miles: 15, examples: [desert, forest, hills], mounted: -5, vehicle: -5}
  difficult: {miles: 10, examples: [jungle, mountains, swamp], mounted: -5, vehicle: -10}

# Miles added to a day.
road: 5
forced_march: 5
large_group: -5
encumbered: -5
activity: -10
weather: {harsh: -5, extreme: -10}
mount_at_home: 5

forced_march_hours: 2
pack_pounds: 50
overload: 2

mounts:
  donkey: {tons: 1/10, riders: 1, price: 20s, sure_footed: true}
  mule: {tons: 1/8, riders: 1, price: 20s, sure_footed: true}
  horse: {tons: 1/5, riders: 2, price: 1g, at_home: clear}
  camel: {tons: 1/4, riders: 2, price: 1g, at_home: desert}
  elephant: {tons: 2, riders: 8, price: 5g, at_home: jungle, eats_as: elephant}

vehicles:
  cart: {horses: 1, tons: 1/2, passengers: 4, price: 30s}
  carriage: {horses: 2, tons: 1, passengers: 8, price: 60s}
  wagon: {horses: 4, tons: 2, passengers: 16, price: 1g}

# What hauls each siege engine.
draught_animal: horse
draught_animals: 1

guided_die: d6
astray_shares: {lost: 0, going in circles: 0, meandering: 1/2}
astray_skies: [fog, storm, snowstorm]
heavy_rain: [
  downpour, monsoon, deluge, cloudburst, torrent, pouring,
  heavy rain, heavy shower, heavily rain, hard rain, driving rain, lashing rain, pelting rain,
]
