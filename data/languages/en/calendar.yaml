# Seasons and moons
spring [season]:
summer [season]:
autumn [season]:
winter [season]:
The Moon [moon]:
new [moon]:
waxing crescent [moon]:
first quarter [moon]:
waxing gibbous [moon]:
full [moon]:
waning gibbous [moon]:
last quarter [moon]:
waning crescent [moon]:
new moon [moon]:
first quarter moon [moon]:
full moon [moon]:
last quarter moon [moon]:

# Headings and keys
"Year {year}":
at a glance:
continued:
then:
Moon:
Events:
event:
Underlined:
"{underlined} days have an event that recurs.":
"{day}–{date}":

# Events that recur
"Every {day}":
"Every other {day}":
"Every {count} days":
  one: Every day
  other: "Every {count} days"
"Every {count} weeks":
  one: Every week
  other: "Every {count} weeks"
"Every {day} in {period}":
"{nth} {day} of {period}":
day:
each month:
the year:
"for {count} days":
"from {date}":
"until {date}":
"{nth} last":
first [ordinal]:
second [ordinal]:
third [ordinal]:
fourth [ordinal]:
fifth [ordinal]:
sixth [ordinal]:
seventh [ordinal]:
eighth [ordinal]:
ninth [ordinal]:
last [ordinal]:
st [ordinal]:
nd [ordinal]:
rd [ordinal]:
th [ordinal]:
first [ordinal of a moon]:
second [ordinal of a moon]:
third [ordinal of a moon]:
fourth [ordinal of a moon]:
fifth [ordinal of a moon]:
sixth [ordinal of a moon]:
seventh [ordinal of a moon]:
eighth [ordinal of a moon]:
ninth [ordinal of a moon]:
last [ordinal of a moon]:
