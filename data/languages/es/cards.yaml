# Spanish, model-translated.
# Units, wherever they are printed
Vehicle: Vehículo
Mega-unit: Megaunidad
Model: Miniatura
Models: Miniaturas
"{count} models":
  one: "{count} miniatura"
  other: "{count} miniaturas"
"{width}×{depth} spaces": "{width}×{depth} casillas"
"carries {count}":
  one: "{count} plaza"
  other: "{count} plazas"
"driven by {driver}": "piloto: {driver}"
Seats: Plazas
Driver: Piloto
HP: PV
Experience: Experiencia
Upgrades: Mejoras
Keywords: Claves
"{count} boxes":
  one: "{count} casilla"
  other: "{count} casillas"
"Stranger {number}": "Desconocido {number}"

# A unit's cost, and how it was worked out
Points: Puntos
"{count} points":
  one: "{count} punto"
  other: "{count} puntos"
pts:
  one: pto
  other: ptos
"{exact}, down to {whole}": "{exact}, redondeado a {whole}"
"stated {points}": "fijado en {points}"
"formula {points}": "fórmula {points}"
"{points} abilities": "{points} por habilidades"

# Formulas, and the steps of making a character
"{figure}, rounded down": "{figure}, redondeando hacia abajo"
"{figure}, rounded up": "{figure}, redondeando hacia arriba"
"{figure}, rounded": "{figure}, redondeando"
"{figure}, without its sign": "{figure}, sin signo"
"the lowest of {figures}": "el menor de {figures}"
"the highest of {figures}": "el mayor de {figures}"
"1 if {condition}": "1 si {condition}"
"{left} is higher than {right}": "{left} es mayor que {right}"
"{left} is lower than {right}": "{left} es menor que {right}"
"{left} is at least {right}": "{left} es al menos {right}"
"{left} is at most {right}": "{left} es como máximo {right}"
"{figure}, but at most {limit}": "{figure}, pero como máximo {limit}"
"{figure}, but at least {limit}": "{figure}, pero al menos {limit}"
"a roll on **{table}**": "una tirada en **{table}**"
"another roll on **{table}**": "otra tirada en **{table}**"
"the {column} from your roll on **{table}**": "{column} según la tirada en **{table}**"
"the {column} from another roll on **{table}**": "{column} según otra tirada en **{table}**"
"the entry for {figure} in **{table}**": "la entrada para {figure} en **{table}**"
"the {column} for {figure} in **{table}**": "{column} para {figure} en **{table}**"
"{roll} for each {stat}": "{roll} por {stat}"
"the gear’s {column}": "{column} del equipo"
"the gear’s best {column}": "mejor valor de {column} del equipo"
Level: Nivel
Slots: Espacios
Each new level adds: Cada nivel añade

# Cards and their sheets
Cards: Cartas
"Card {number} of {total}": "Carta {number} de {total}"
"Back {number} of {total}": "Dorso {number} de {total}"
See the roster for: "Ver en la lista:"
"{count} copies":
  one: "{count} copia"
  other: "{count} copias"
No card has changed.: Ninguna carta ha cambiado.

# The sheet that lines up the backs of cards
"Calibration: front": "Calibración: anverso"
"Calibration: back": "Calibración: reverso"
"Print this sheet on both sides, at actual size (100%), turning on the {edge}. Then read its back.": "Imprimir esta hoja a doble cara, a tamaño real (100 %), girando por el {edge}. Después, leer el reverso."
long edge [flip]: borde largo
short edge [flip]: borde corto
This line is 100 mm long. If it is not, turn off “fit to page”.: Esta línea mide 100 mm. Si no es así, desactivar «Ajustar a la página».
"Hold this side towards you, against a light. The black dot should show inside the large ring; if it is in the opposite corner, change {key}.": "Mirar esta cara al trasluz. El punto negro debe verse dentro del círculo grande; si está en la esquina opuesta, cambiar {key}."
"Read where the cross meets each scale, and put the two figures in your file, like {example}. When they are right, the cross is centred in the small ring.": "Leer dónde corta la cruz cada escala y anotar las dos cifras en el archivo, por ejemplo {example}. Si son correctas, la cruz queda centrada en el círculo pequeño."
