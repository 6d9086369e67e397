features:
  - name: Assassin
    text: When your attack is Enhanced and its target is unaware, disarmed or Restrained (held fast), the damage skips their HP and comes off STR. Armour still counts.
    favours: dex
    buys: [Dagger, Lockpicks]
  - name: Beastmaster
    text: Besides the usual one pet, you may keep {pets} more. Your pets act as one pack on your orders, and you may make their WIL Saves for them.
    favours: wil
    repeatable: true
    grants: {pets: 1}
    needs: [pet]
  - name: Berserker
    text: When you take damage in a fight, you rage until your next turn ends. Your melee dice are each one size larger, and your next Save against Critical Damage in that time has Advantage.
    favours: str
    hardy: true
    attacks: melee
    reminder: "{step_up} while raging"
    needs: [melee weapon]
    buys: [two-handed melee weapon]
  - name: Brawler
    text: With no armour on, you have Armour {armour}. Your unarmed attacks roll a bonus {die}.
    favours: str
    hardy: true
    repeatable: true
    die: d4
    attacks: unarmed
    armour: 1
    shuns: [light armour]
  - name: Commander
    text: Once a fight, give one ally an order, without using your action. It either makes their attack Enhanced this turn, or gives them back d6 HP.
    favours: wil
    buys: [melee weapon, Signal horn]
  - name: Duellist
    text: Once a fight, single out one foe next to you. For the rest of the fight your melee attacks on them are Enhanced, and their melee attacks on anyone else are Impaired. Every other foe’s attacks on you are Enhanced.
    favours: dex
    hardy: true
    needs: [melee weapon]
    buys: [one-handed melee weapon]
  - name: Gunslinger
    text: In a turn when you have not moved, you reload a firearm at once if you have a hand free. If you spend a turn aiming a firearm, your shot at that target next turn is Enhanced.
    favours: dex
    attacks: firearm
    reminder: a Gunslinger reloads faster
    needs: [firearm]
  - name: Healer
    text: During a Rest, use up 5s of supplies on yourself or an ally. Either give back d6 lost points of STR, DEX or WIL, or relieve one ailment if a d6 rolls 4 or less. Most settlements sell supplies, which only a Healer can use.
    favours: wil
    gear: [Healer’s supplies (5s)]
  - name: Ironclad
    text: Full armour gives you no Disadvantage and is not bulky while you wear it, and a shield still adds to it.
    favours: str
    hardy: true
    armour_trained: true
    needs: [melee weapon]
    buys: [armour, one-handed melee weapon, Shield]
  - name: Mystic
    text: "You read Runic, and cast spells up to circle {times}. From your tome, a spell is free but takes a few calm minutes. With your Focus, one action casts a cantrip, a signature spell, or a spell prepared during a Rest ({level} at a time). A spell cast by Focus deals you damage, called Spellburn: {spellburn} HP a circle, or {signature_spellburn} HP a circle if it is a signature spell. In armour, the Focus casts only cantrips."
    favours: wil
    repeatable: true
    grants: {cantrips: 2, spells: 6, signatures: 1}
    repeat_grants: {cantrips: 1, spells: 3, signatures: 1}
    gear: [Focus, Tome]
    buys: [Quarterstaff, Chalk]
    shuns: [armour, shield]
  - name: Sharpshooter
    text: After a ranged attack, that weapon rolls a second damage die against the same target, until you attack someone else or the fight ends.
    favours: dex
    attacks: ranged
    reminder: bonus {damage} on the same target again
    needs: [ranged weapon]
  - name: Skilled
    text: Your Saves in your fields have Advantage, and when you are not under pressure you need not roll them. Each time that you take this Feature, choose two fields, such as animal handling, athletics, burgling, cheating, drinking, navigation, negotiation, quickness, stealth or tracking.
    favours: dex
    repeatable: true
    grants: {fields: 2}
    # These are the ones rolled, and a change would move every seed's. A source may state any field.
    fields: [athletics, burgling, stealth, navigation, tracking, negotiation, riding, disguise, foraging, appraisal]
    buys: [tool]
  - name: Swashbuckler
    text: When you attack, you may hit a second target too. For that one, roll only the weapon’s dice, with no bonus dice.
    favours: dex
    hardy: true
    needs: [melee weapon]
    buys: [one-handed melee weapon, Grappling hook]
  - name: Tactician
    text: You may add a manoeuvre to an attack, such as a shove, a trip, a disarm, or a hold that lasts through the foe’s next turn. The attack deals its usual damage, and the foe must Save to avoid the manoeuvre.
    favours: str
    hardy: true
    needs: [melee weapon]
    buys: [Caltrops]
  - name: Thaumaturge
    text: "Using a Gift takes your action. First roll two {die}s: the higher less the lower is its Power, P. If P is 0, it fails, and no Gift works until you Rest. Otherwise tick that Gift, which is spent until you Rest."
    favours: wil
    repeatable: true
    die: d4
    grants: {gifts: 2}
    repeat_grants: {gifts: 1}
  - name: Warrior
    text: Your attacks with any weapon roll a bonus {die}.
    favours: str
    hardy: true
    repeatable: true
    die: d4
    attacks: weapon
    buys: [weapon]

gifts:
  - name: Aegis
    text: As you take damage, make it P less. This uses up your next turn’s action.
  - name: Awakening
    text: Touch someone who has taken Critical Damage and still lives. They get back P HP, and can act next turn.
  - name: Bond
    text: One animal obeys you without question for P days. A new Bond ends the old one.
  - name: Command
    text: Speak one word, such as “halt” or “flee”, to P creatures. Each that fails a WIL Save obeys it on its next turn.
  - name: Control
    text: For a minute, steer fire, lightning or water that is already there. Thrown at one target, it deals P damage (fire, electricity or cold).
  - name: Credence
    text: Halve P, rounding up. One person truthfully answers that many questions. It will not work on them again for a day.
  - name: Harmony
    text: Choose P animals. Until your next Rest you understand them, and they attack you only if provoked.
  - name: Omen
    text: Halve P, rounding up, and name that many actions. You learn whether the immediate result of each would be good, bad, both or unclear.
  - name: Smite
    text: Strike a blow that deals P more damage, and ignores Armour and any supernatural resistance.
  - name: Turn
    text: P unnatural creatures each make a WIL Save. Those that fail are driven off, unless they are attacked.
