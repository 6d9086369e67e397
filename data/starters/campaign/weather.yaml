# The weather, rolled in advance. The journey takes its weather from this file.
kind: weather
title: Spring in the Valley
seed: 1                  # change it for other weather, here and on the journey
use: [calendar.yaml]
start: 1 Melt
days: 90
climate: temperate
