# Keep the seed and climate the same here and in weather.yaml, and their weather agrees.
kind: journey
title: North to Highgate
seed: 1
use: [calendar.yaml, encounters.yaml]
calendar: valley
start: 18 Melt 88
climate: temperate
from: Lowbridge
party: 4

legs:
  - {to: The toll house, miles: 80, terrain: plains, road: true, encounters: road}
  - {to: Highgate, miles: 45, terrain: hills, unfamiliar: true}
