difficult_terrain: 1
door: 1
window: 2
full_move: 2
diagonal: 1
