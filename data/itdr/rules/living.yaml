lifestyles:
  squalid:
    roll: d4
    times: 1s
    loss: d4
    effect: "Lose `{loss}` from each Ability Score. People think less of you."
  adequate:
    roll: d4
    times: 10s
    recovery: d4
    effect: "Regain `{recovery}` lost points in each Ability Score."
  luxury:
    roll: d4
    times: 1g
    heals: true
    effect: "Regain all lost Ability Score points, and shake off all but magical ailments. People think more of you."
each_pet: 1/2
own_house: 1/2
training_weeks: d4

days_in_a_week: 7
weeks_in_a_month: 4
usual_lifestyle: adequate
whole_months: false
crafts_while_training: false
