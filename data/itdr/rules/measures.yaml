yards_in_a_mile: 1760
feet_in_a_yard: 3
inches_in_a_foot: 12
quarts_in_a_gallon: 4
pints_in_a_quart: 2
ounces_in_a_pint: 16
ounces_in_a_pound: 16
