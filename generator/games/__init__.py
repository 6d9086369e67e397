"""The bundled games' rules, each in a package of its own.

Code that serves any game goes through `registry`, `figures` and `sections`, and never imports a
game's package.
"""
