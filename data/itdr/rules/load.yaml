carry_share: 1/2
lift_share: 1
drag_share: 2
slowed_speed: 1/2
bulky_items: 3
coins_in_a_pound: {g: 100, s: 1000, p: 1000}
