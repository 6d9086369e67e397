# Labels for what another tool’s file leaves unnamed
Group:
"Column {number}":
Untitled:
Other names:
Special:
Skills:
Roll:
"Roll: {dice}.":
Army:
Made up of:
Joins:
Traits:
Profile:
Rule:
Quality:
Defense:
Weapon:
Weapons:
Range:
Melee:
Month:
Season:
Leap Day:
Event:
Note:
"Month {number} [month]":
"Month {number} [in a date]":
"Day {number} [weekday]":
"Moon {number} [moon]":
