# The players' characters. Whatever you leave out is rolled.
kind: characters
title: The Party
seed: 2                  # the sheets show this seed, so use it for nothing secret
roll: 3

characters:
  - name: Maren of Lowbridge
    background: Hunter
