sections:
  - id: money
    title: Money
    icon: coin
    about: pennies, shillings and guilders
    parts:
      - "{money.pennies_in_a_shilling|penny/pennies} (p) make a shilling (s), and {money.shillings_in_a_guilder|shilling/shillings} a guilder (g)."
