combat_minutes: 1
exploring_minutes: 10
feet_for_a_tile: 10
running: 2
