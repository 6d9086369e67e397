hours: 12
vessels:
  raft: {miles: 10, crew: 1, tons: 1/4, moved_by: current, square_feet: 100}
  rowboat: {miles: 15, crew: 1, tons: 1, price: 50s, moved_by: oars}
  sailboat: {miles: 60, crew: 1, tons: 5, price: 15g, moved_by: sail}
  keelboat: {miles: 30, crew: 10, tons: 20, price: 25g, moved_by: sail and oars, engines: 1}
  longship: {miles: 90, crew: 50, tons: 10, price: 100g, moved_by: sail and oars}
  sailing ship: {miles: 90, crew: 10, tons: 100, price: 150g, moved_by: sail, engines: 2}
  galley: {miles: 90, crew: 100, tons: 150, price: 200g, moved_by: sail and oars, engines: 3}

# What a wind of each force does to a day under sail.
sailing:
  calm: {adverse: 0, side: 0, favourable: 0}
  breeze: {adverse: 1/3, side: 1/3, favourable: 1/2}
  average: {adverse: 1/2, side: 1/2, favourable: 1}
  strong: {adverse: 2/3, side: 2/3, favourable: 3/2}
  gale: {adverse: 0, side: 0, favourable: 2}

open_waters: [sea, ocean]
sheltered_waters: [river, lake, sheltered sea]
current: 10
half_crew: 1/2
double_crew: 2
rowing: 1/2
no_rowing_in: [gale]

gale_check_hours: 6
apply_gale_damage: false
gale_effects:
  wrecked: {wrecks: true}
  broken mast: {sail: 0}
  broken oars: {oars: 1/2}
  torn sail: {sail: 1/2}
  overboard: {loses_crew: true}

crossing_fare: 1p
voyage_fare: 1s
voyage_fare_miles: 5
passenger_tons: 1
short_passenger_tons: 1/2
month_of_rations_tons: 1/10
days_in_a_month: 30
