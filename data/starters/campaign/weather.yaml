# Keep the seed and climate the same here and in journey.yaml, and their weather agrees.
kind: weather
title: Spring in the Valley
seed: 1
use: [calendar.yaml]
calendar: valley
start: 1 Melt 88
days: 90
climate: temperate
