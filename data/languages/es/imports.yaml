# Spanish, model-translated.
# Labels for what another tool’s file leaves unnamed
Group: Grupo
"Column {number}": "Columna {number}"
Untitled: Sin título
Other names: Otros nombres
Special: Especial
Skills: Habilidades
Roll: Tirada
"Roll: {dice}.": "Tirada: {dice}."
Army: Ejército
Made up of: Composición
Joins: Se une a
Traits: Rasgos
Profile: Perfil
Rule: Regla
Quality: Calidad
Defense: Defensa
Weapon: Arma
Weapons: Armas
Range: Alcance
Melee: Cuerpo a cuerpo
Month: Mes
Season: Estación
Leap Day: Día bisiesto
Event: Evento
Note: Nota
"Month {number} [month]": "Mes {number}"
"Month {number} [in a date]": "mes {number}"
"Day {number} [weekday]": "Día {number}"
"Moon {number} [moon]": "Luna {number}"
