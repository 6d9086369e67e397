"""The rules of skirmish wargames. The bundled game’s figures are in data/giant-cat."""
