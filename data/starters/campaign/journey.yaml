# A trip, worked out day by day.
kind: journey
title: North to Highgate
weather: weather.yaml    # its seed, calendar, climate and events
party: party.yaml        # who travels
use: [encounters.yaml]
start: 18 Melt
from: Lowbridge

legs:
  - {to: The toll house, miles: 80, terrain: plains, road: true, encounters: road}
  - {to: Highgate, miles: 45, terrain: hills, unfamiliar: true}

# After each session, record what really happened. The later days follow from it.
# pins:
#   - {days: 1, miles: 12, encounter: none, note: Set out late}
#   - {days: 2, rest: true}
