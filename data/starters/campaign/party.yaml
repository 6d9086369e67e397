# The players' characters. Whatever you leave out is rolled.
kind: characters
title: The Party
seed: 1
roll: 3

characters:
  - name: Maren of Lowbridge
    background: Hunter
