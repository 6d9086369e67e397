features:
  - name: Assassin
    text: An Enhanced attack of yours skips the HP of a foe who is unaware, disarmed or restrained.
    favours: dex
    buys: [Dagger, Lockpicks]
  - name: Beastmaster
    text: The number of pets that you may keep rises by {pets}, and you may make their WIL Saves for them.
    favours: wil
    repeatable: true
    grants: {pets: 1}
    needs: [pet]
  - name: Berserker
    text: Once you are hurt, and until your next turn ends, your melee dice go up a step and your next Critical Damage Save has Advantage.
    favours: str
    hardy: true
    attacks: melee
    reminder: "{step_up} once hurt"
    needs: [melee weapon]
    buys: [two-handed melee weapon]
  - name: Brawler
    text: Unarmoured, you have Armour {armour}. Unarmed, you roll a bonus {die}.
    favours: str
    hardy: true
    repeatable: true
    die: d4
    attacks: unarmed
    armour: 1
    shuns: [light armour]
  - name: Commander
    text: Once a fight, at no cost to your turn, Enhance an ally’s attack or give an ally back d6 HP.
    favours: wil
    buys: [melee weapon, Signal horn]
  - name: Duellist
    text: Once a fight, single out a foe. Your attacks on them are Enhanced, and theirs on anyone else are Impaired; all other foes’ attacks on you are Enhanced.
    favours: dex
    hardy: true
    needs: [melee weapon]
    buys: [one-handed melee weapon]
  - name: Gunslinger
    text: While you stand still you reload at once. Spend a turn aiming, and the shot is Enhanced.
    favours: dex
    attacks: firearm
    reminder: no reloading turn if you stand still
    needs: [firearm]
  - name: Healer
    text: During a rest, use 5s of supplies to mend d6 of a lost score, or to cure an ailment on a 4-in-6.
    favours: wil
    gear: [Healer’s supplies (5s)]
  - name: Ironclad
    text: Full armour does not hamper you and is not bulky for you, and a shield still adds to it.
    favours: str
    hardy: true
    armour_trained: true
    needs: [melee weapon]
    buys: [armour, one-handed melee weapon, Shield]
  - name: Mystic
    text: With focus and tome you cast spells, {level} prepared at a time. Each costs 2 HP a circle, or 1 if it is a signature spell. In armour, only cantrips work.
    favours: wil
    repeatable: true
    grants: {cantrips: 2, spells: 6, signatures: 1}
    repeat_grants: {cantrips: 1, spells: 3, signatures: 1}
    gear: [Focus, Tome]
    buys: [Quarterstaff, Chalk]
    shuns: [armour, shield]
  - name: Sharpshooter
    text: Keep shooting at the same target, and each shot after the first has a bonus die as large as the weapon’s.
    favours: dex
    attacks: ranged
    reminder: bonus {damage} on the same target again
    needs: [ranged weapon]
  - name: Skilled
    text: In your fields you make Saves with Advantage, and need no Save at all when you can take your time.
    favours: dex
    repeatable: true
    grants: {fields: 2}
    fields: [athletics, burgling, stealth, navigation, tracking, negotiation, riding, disguise, foraging, appraisal]
    buys: [tool]
  - name: Swashbuckler
    text: Your attack also hits a second target, who is spared any bonus dice.
    favours: dex
    hardy: true
    needs: [melee weapon]
    buys: [one-handed melee weapon, Grappling hook]
  - name: Tactician
    text: Add a manoeuvre to your attack, such as a trip or a shove. The foe must Save to avoid it.
    favours: str
    hardy: true
    needs: [melee weapon]
    buys: [Caltrops]
  - name: Thaumaturge
    text: Use each Gift once between rests. Roll two {die}; the difference is its Power, P. At 0, all your Gifts are locked until you rest.
    favours: wil
    repeatable: true
    die: d4
    grants: {gifts: 2}
    repeat_grants: {gifts: 1}
  - name: Warrior
    text: You roll a bonus {die} with any weapon.
    favours: str
    hardy: true
    repeatable: true
    die: d4
    attacks: weapon
    buys: [weapon]

gifts:
  - {name: Aegis, text: An attack deals P less damage.}
  - {name: Awakening, text: A fallen ally gets back P HP.}
  - {name: Bond, text: An animal serves you for P days.}
  - {name: Command, text: P creatures make a WIL Save or obey one word.}
  - {name: Control, text: "Bend fire, lightning or water to your will; thrown, it deals P damage."}
  - {name: Credence, text: "Get P/2 true answers, rounded up."}
  - {name: Harmony, text: "P animals are peaceful, and you understand them."}
  - {name: Omen, text: "Learn how P/2 actions, rounded up, would turn out."}
  - {name: Smite, text: "Deal P more damage, through any Armour."}
  - {name: Turn, text: P unnatural creatures make a WIL Save or are driven off.}
