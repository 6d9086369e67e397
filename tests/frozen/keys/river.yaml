kind: journey
legs: [{to: Mouth, km: 90, by: keelboat, terrain: river, current: downstream, crew: double}]
