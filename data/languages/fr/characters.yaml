# French, model-translated.
# Any game's sheet
Blank sheet: Feuille vierge
About you: Profil
Over the limit: En surplus
Other things: Divers
Injuries [lines]: Blessures
Madness [lines]: Folie
The small boxes are for the current values.: Les petites cases servent aux valeurs actuelles.

# The referee's page of the party
The party: Le groupe
The party, for the referee: Le groupe, pour le MJ
front to rear: de l’avant à l’arrière
front to rear, the sturdiest first and last: de l’avant à l’arrière, les plus solides aux bouts
New levels: Nouveaux niveaux
"Number {number}": "Numéro {number}"
"**{name}** gained {gains}.": "**{name}** a gagné {gains}."
No. [in the order]: N°
Character: Personnage
Wounds: Dégâts
Group Save: Sauvegarde de groupe
Must pass: Réussites requises
"{some} of {all}": "{some} sur {all}"
When the party acts as one, everyone Saves. These are the chances, at full scores, that enough of them pass.: Quand le groupe agit ensemble, chacun fait une sauvegarde. Voici les chances d’avoir assez de réussites, valeurs au maximum.
Daily rations: Rations par jour
Eaters: Pour
human [eater]: humain
horse [eater]: cheval
elephant [eater]: éléphant
lb: lb
gal: gal
Small pets live on scraps.: Les petits animaux vivent de restes.
How they were rolled: Détail des tirages
Standard [method]: Standard
Balanced [method]: Équilibrée
Epic [method]: Épique
Mundane [method]: Ordinaire
"{method} method, scores as stated.": "Méthode {method}, valeurs données."
"{scores} swapped": "échange de {scores}"
"best of {rolls}": "meilleur de {rolls}"
"Level {level} gave {gains}.": "Le niveau {level} a donné {gains}."
"Levels gave {gains}.": "Les niveaux ont donné {gains}."
"Fortune gave {gains}.": "La chance a donné {gains}."
"{count} more HP rolls":
  one: "{count} jet de HP de plus"
  other: "{count} jets de HP de plus"
"Purse {coins}": "Bourse {coins}"
mean score: valeur moyenne
"as {background}": "en tant que {background}"
by now: à présent
"less {coins} for gear": "moins {coins} d’équipement"

# The bundled RPG's sheet. Its scores keep the short names that its English rules use.
STR [score]: STR
DEX [score]: DEX
WIL [score]: WIL
HP [score]: HP
Armour [score]: Armure
Arm. [score]: Arm.
extra [score]: jet en plus
Maximum above, current below.: Maximum en haut, valeur actuelle en bas.
The maximum is above. Keep the current value in the box below.: Le maximum est en haut. Noter la valeur actuelle dans la case.
Saves, damage and the other terms are in “How to play”.: Les sauvegardes, les dégâts et les autres termes sont dans « Comment jouer ».
Attacks: Attaques
Attack: Attaque
Die: Dé
the highest die counts: le plus haut dé compte
Features: Aptitudes
Features & Background: Aptitudes & passé
Pets:
  one: Animal
  other: Animaux
Adventures: Aventures
"may grow once, after {count} adventures": "progresse une fois, après {count} aventures"
"{name} has gained {gains} by surviving {count} adventures.": "{name} a gagné {gains} en survivant à {count} aventures."
"insane at {number}": "démence à {number}"
"insane at level + {number}": "à niveau + {number}"
Coins: Monnaie
"You have **{coins}**.": "Bourse : **{coins}**."
"You start with **{coins}**.": "Au départ : **{coins}**."
none [coins]: rien
"Now:": "Actuel :"
"**You owe {coins}** for gear.": "**Dette de {coins}** pour l’équipement."
Carry [limit]: Porter
Lift [limit]: Lever
Drag [limit]: Traîner
Breath [limit]: Apnée
turns:
  one: tour
  other: tours
Bulky: Volumineux
Bulky items: Volumineux
Resources: Ressources

# A Mystic's tome
The Tome: Le grimoire
"of {name}": appartenant à {name}
Magic: Magie
Cantrips: Tours de magie
Spells: Sorts
"you know {count}": "connus : {count}"
"mark {prepared} prepared and {signature} signature": "cocher : {prepared} préparé(s), {signature} signature(s)"
Circle: Cercle
prepared: préparé
signature: signature
