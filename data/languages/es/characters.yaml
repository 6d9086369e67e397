# Spanish, model-translated.
# Any game's sheet
Blank sheet: Hoja en blanco
About you: Perfil
Over the limit: De más
Other things: Otras cosas
Injuries [lines]: Lesiones
Madness [lines]: Locura
The small boxes are for the current values.: Las casillas pequeñas son para los valores actuales.

# The referee's page of the party
The party: El grupo
The party, for the referee: El grupo, para el DJ
front to rear: de delante atrás
front to rear, the sturdiest first and last: de delante atrás, los más recios en los extremos
New levels: Niveles nuevos
"Number {number}": "Número {number}"
"**{name}** gained {gains}.": "**{name}** ganó {gains}."
No. [in the order]: N.º
Character: Personaje
Wounds: Heridas
Group Save: Salvación de grupo
Must pass: Deben superarla
"{some} of {all}": "{some} de {all}"
When the party acts as one, everyone Saves. These are the chances, at full scores, that enough of them pass.: Si el grupo actúa unido, todos tiran. Estas son las probabilidades, con los valores al máximo, de que la superen bastantes.
Daily rations: Raciones diarias
Eaters: Para
human [eater]: humano
horse [eater]: caballo
elephant [eater]: elefante
lb: lb
gal: gal
Small pets live on scraps.: Los animales pequeños viven de las sobras.
How they were rolled: Cómo se tiraron
Standard [method]: Estándar
Balanced [method]: Equilibrado
Epic [method]: Épico
Mundane [method]: Corriente
"{method} method, scores as stated.": "Método {method}, valores indicados."
"{scores} swapped": "intercambio de {scores}"
"best of {rolls}": "el mejor de {rolls}"
"Level {level} gave {gains}.": "El nivel {level} dio {gains}."
"Levels gave {gains}.": "Los niveles dieron {gains}."
"Fortune gave {gains}.": "La suerte dio {gains}."
"{count} more HP rolls":
  one: "{count} tirada más de HP"
  other: "{count} tiradas más de HP"
"Purse {coins}": "Bolsa {coins}"
mean score: valor medio
"as {background}": "como {background}"
by now: a estas alturas
"less {coins} for gear": "menos {coins} de equipo"

# The bundled RPG's sheet. Its scores keep the short names that its English rules use.
STR [score]: STR
DEX [score]: DEX
WIL [score]: WIL
HP [score]: HP
Armour [score]: Armad.
Arm. [score]: Arm.
extra [score]: tirada extra
Maximum above, current below.: Arriba el máximo, abajo el valor actual.
The maximum is above. Keep the current value in the box below.: Arriba está el máximo. El valor actual se anota en la casilla.
Saves, damage and the other terms are in “How to play”.: Las salvaciones, el daño y los demás términos están en «Cómo se juega».
Attacks: Ataques
Attack: Ataque
Die: Dado
the highest die counts: cuenta el dado más alto
Features: Rasgos
Features & Background: Rasgos y trasfondo
Pets:
  one: Mascota
  other: Mascotas
Adventures: Aventuras
"may grow once, after {count} adventures": "mejora una vez, tras {count} aventuras"
"{name} has gained {gains} by surviving {count} adventures.": "{name} ha ganado {gains} por sobrevivir a {count} aventuras."
"insane at {number}": "demencia con {number}"
"insane at level + {number}": "con nivel + {number}"
Coins: Monedas
"You have **{coins}**.": "Bolsa: **{coins}**."
"You start with **{coins}**.": "Al empezar: **{coins}**."
none [coins]: nada
"Now:": "Ahora:"
"**You owe {coins}** for gear.": "**Deuda de {coins}** por el equipo."
Carry [limit]: Cargar
Lift [limit]: Alzar
Drag [limit]: Arrastrar
Breath [limit]: Apnea
turns:
  one: turno
  other: turnos
Bulky: Bultos
Bulky items: Bultos
Resources: Recursos

# A Mystic's tome
The Tome: El grimorio
"of {name}": "de {name}"
Magic: Magia
Cantrips: Trucos
Spells: Conjuros
"you know {count}": "conocidos: {count}"
"mark {prepared} prepared and {signature} signature": "marcar: {prepared} preparado(s), {signature} favorito(s)"
Circle: Círculo
prepared: preparado
signature: favorito
