# The tables themselves are sky, temperature, wind-force and wind-direction.
spell: d4

# A row of any table is known by these words. Of several that it holds, the last here counts.
skies:
  clear: {severity: fair, words: [sun, sunny, sunshine, fair, fine, bright, cloudless, nice, heatwave]}
  cloudy: {severity: fair, words: [cloud, clouds]}
  overcast: {severity: fair, words: [grey, gray, dull, gloomy]}
  drizzle: {severity: fair, words: [drizzly, shower, showers]}
  fog: {severity: fair, words: [foggy, mist, misty, haze, hazy]}
  rain: {severity: harsh, words: [rains, rainy, raining, downpour, monsoon]}
  snow: {severity: harsh, words: [snows, snowy, snowing, snowfall, sleet, flurries]}
  storm:
    severity: extreme
    words: [storms, stormy, thunder, thunderstorm, rainstorm, sandstorm, hail, hailstorm, hurricane]
  snowstorm: {severity: extreme, words: [snowstorms, snow storm, blizzard]}
temperatures:
  normal: {severity: fair, words: [mild]}
  colder: {severity: fair, words: [cold, cool, chilly, freezing]}
  warmer: {severity: fair, words: [warm, hot, scorching]}
forces:
  average: {severity: fair, words: [moderate, steady, fresh]}
  calm: {severity: fair, words: [still, none]}
  breeze: {severity: fair, words: [light, gentle, breezy]}
  strong: {severity: fair, words: [high, gusts, gusty]}
  gale: {severity: harsh, words: [gales, storm, hurricane]}
directions:
  side: {severity: fair, words: [cross, crosswind]}
  adverse: {severity: fair, words: [against, headwind]}
  favourable: {severity: fair, words: [favorable, following, tailwind]}

cold_seasons: [winter]
cold_skies: [snow, snowstorm]
fog_winds: [calm, breeze]
