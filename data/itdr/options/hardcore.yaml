# Laid over the bundled tables while this option is on.
tables:
  injuries:
    title: Injuries, hardcore
    rows:
      19: "**Lost limb:** [[limbs]]."
      20: "**Dead.** The blow kills you outright."
