lifestyles:
  squalid: {roll: d4, times: 1s, effect: "Lose `d4` from every score. People think less of you."}
  adequate: {roll: d4, times: 10s, effect: "Regain `d4` lost points in every score."}
  luxury: {roll: d4, times: 1g, effect: "Regain all lost points, and shake off all but magical ailments. People think more of you."}
each_pet: 1/2
own_house: 1/2
training_weeks: d4
