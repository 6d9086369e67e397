backgrounds:
  - name: Criminal
    text: You have a contact in the underworld, {detail}.
    details: [a fence who never haggles, a gaoler with debts, a smuggler’s widow, a forger going blind, the eldest of the beggars, a ferryman who forgets faces]
    gear: [tool, Dagger]
  - name: Hunter
    text: You can read tracks and follow a trail.
    gear: [martial ranged weapon, Trap]
  - name: Labourer
    text: Years of work {detail} left you your tools and some savings.
    details: [in the quarries, on the docks, at the salt pans, in other people’s fields, digging canals, felling timber]
    gear: [simple weapon, tool, tool, Rope]
    extra_shillings: 2d4
  - name: Minstrel
    text: On a 4-in-6 you recall a song or tale about the matter in hand.
    gear: [Lute or Fiddle or Reed pipes or Hand drum]
  - name: Noble
    text: You were born {detail}, and set out with twice the money.
    details: [last of seven heirs, to a drowned estate, on the losing side of a feud, to a title nobody can pronounce, a year too late to inherit, in a house since sold]
    purse_times: 2
  - name: Sailor
    text: You know ships, and the ways of the sea.
    gear: [Parrot or Monkey]
  - name: Scholar
    text: Your field is {detail}. You can answer a question in it on a 4-in-6.
    details: [dead languages, herbs and poisons, old wars, the stars, law and heraldry, rare beasts, tombs and temples, stones and metals]
    gear: [Writing set, Journal, Book]
  - name: Soldier
    text: You served, and hold the rank of {detail}.
    details: [corporal, sergeant, ensign, quartermaster, lance corporal, lieutenant]
    gear: [martial weapon]
