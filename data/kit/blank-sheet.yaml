kind: characters
title: Character Sheet
subtitle: Blank, to print or to fill in on screen
blank: 1
fillable: true
