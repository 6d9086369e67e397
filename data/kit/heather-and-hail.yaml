kind: weather
title: Heather and Hail
subtitle: Autumn on the moor and in the dale below it
seed: 12
start: 1 October 2027
days: 61
views: [month, procedure]
show: [sky, degrees, sun]
latitude: 55

regions:
  The Moor: moor
  The Dale: dale

# The flower has five columns of hexes, numbered downwards. Fair weather lies at the bottom.
#
#            8
#        4       13
#    1       9       17
#        5       14
#    2      10       18
#        6       15
#    3      11       19
#        7       16
#           12
skies:
  1: Fog
  2: Drizzle
  3: Cloudy
  4: Rain
  5: Rain
  6: Overcast
  7: Cloudy
  8: Storm
  9: Heavy rain
  10: Overcast
  11: Cloudy
  12: Clear
  13: Hail
  14: Rain
  15: Drizzle
  16: Clear
  17: Peat smoke
  18: Fog
  19: Overcast
  Fog: {effect: You can see ten paces.}
  Hail: {severity: harsh, effect: Animals bolt unless they are led.}
  Peat smoke: {severity: harsh, icon: fog, effect: Dogs lose every scent.}

climates:
  - id: moor
    next_sky: flower
    degrees: {spring: 2d4+1, summer: 2d4+9, autumn: 2d6-3, winter: 2d4-8}
  - id: dale
    next_sky: flower
    degrees: {spring: 2d4+5, summer: 2d4+13, autumn: 2d4+4, winter: 2d4-4}

events:
  - {every: Thursday, name: Wool market}
  - {date: last Saturday of October, name: Tup sale}
  - {every: new moon, name: The lights walk, secret: true}

tables:
  - id: flower
    title: The flower
    note: Each number stands for a sky. Find it again in the first column, and roll along that row tomorrow.
    die: 2d6
    columns: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
    rows:
      # up
      2-3: [1, 1, 2, 4, 4, 5, 6, 8, 8, 9, 10, 11, 13, 13, 14, 15, 17, 17, 18]
      # up and right
      4-5: [4, 5, 6, 8, 9, 10, 11, 1, 13, 14, 15, 16, 2, 17, 18, 19, 3, 7, 12]
      # down and right
      6: [5, 6, 7, 9, 10, 11, 12, 13, 14, 15, 16, 3, 17, 18, 19, 2, 8, 4, 1]
      # down
      7-8: [2, 3, 3, 5, 6, 7, 7, 9, 10, 11, 12, 12, 14, 15, 16, 16, 18, 19, 19]
      # down and left
      9-10: [8, 13, 17, 1, 2, 3, 18, 4, 5, 6, 7, 19, 9, 10, 11, 12, 14, 15, 16]
      # up and left
      11-12: [19, 16, 12, 18, 1, 2, 3, 17, 4, 5, 6, 7, 8, 9, 10, 11, 13, 14, 15]
