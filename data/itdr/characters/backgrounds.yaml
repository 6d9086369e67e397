backgrounds:
  - name: Criminal
    text: You have a contact in the underworld, {detail}.
    details: [a fence who never haggles, a gaoler with debts, a smuggler’s widow, a forger going blind, the eldest of the beggars, a ferryman who forgets faces]
    gear: [tool, Dagger]
    shuns: [Shovel, Trap]
  - name: Hunter
    text: You are good at hunting, and at following tracks.
    gear: [martial ranged weapon, Trap]
    shuns: [one-handed firearm]
  - name: Labourer
    text: Years of work {detail} taught you that trade, and ordinary people take you for one of their own.
    details: [in the quarries, on the docks, at the salt pans, in other people’s fields, digging canals, felling timber]
    gear: [simple weapon, tool, tool, Rope]
    shuns: [ranged weapon]
    extra_shillings: 2d4
  - name: Minstrel
    text: You know many legends and tales. If a d6 rolls 4 or less, you recall something from them about the matter in hand.
    gear: [Lute or Fiddle or Reed pipes or Hand drum]
  - name: Noble
    text: You were born {detail}, and set out with twice the money. Your family name still counts for something.
    details: [last of seven heirs, to a drowned estate, on the losing side of a feud, to a title nobody can pronounce, a year too late to inherit, in a house since sold]
    purse_times: 2
  - name: Sailor
    text: You know ships, and the ways of the sea.
    gear: [Parrot or Monkey]
  - name: Scholar
    text: You study {detail}, and know any one fact of that field if a d6 rolls 4 or less. Choose a speciality within it, which your book is about. Of that you know everything.
    details: [dead languages, herbs and poisons, old wars, the stars, law and heraldry, rare beasts, tombs and temples, stones and metals]
    gear: [Writing set, Journal, Book]
  - name: Soldier
    text: You served, and hold the rank of {detail}.
    details: [corporal, sergeant, ensign, quartermaster, lance corporal, lieutenant]
    gear: [martial weapon]
