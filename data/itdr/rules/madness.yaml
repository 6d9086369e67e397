gained: 1
slept_off: 1
over_level: 1
