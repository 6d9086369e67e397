# The Gregorian calendar. Babel words these in other languages, so they need no translation.
"{day} {month}":
"{day} {month} {year}":
January [month]:
February [month]:
March [month]:
April [month]:
May [month]:
June [month]:
July [month]:
August [month]:
September [month]:
October [month]:
November [month]:
December [month]:
January [in a date]:
February [in a date]:
March [in a date]:
April [in a date]:
May [in a date]:
June [in a date]:
July [in a date]:
August [in a date]:
September [in a date]:
October [in a date]:
November [in a date]:
December [in a date]:
Monday [weekday]:
Tuesday [weekday]:
Wednesday [weekday]:
Thursday [weekday]:
Friday [weekday]:
Saturday [weekday]:
Sunday [weekday]:
Mon [weekday]:
Tue [weekday]:
Wed [weekday]:
Thu [weekday]:
Fri [weekday]:
Sat [weekday]:
Sun [weekday]:
