spellburn: 2
signature_spellburn: 1
persistent_spells: 2
