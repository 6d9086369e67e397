id: itdr
title: "Into the Dungeon: Revived"
credit: "Into the Dungeon: Revived, by Vladimir Arabadzhi, after Chris McDowall"
