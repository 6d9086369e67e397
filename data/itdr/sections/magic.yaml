sections:
  - id: casting
    title: Casting spells
    icon: star
    about: how a Mystic casts from the tome or through a Focus, and Spellburn
    parts:
      - text: |
          Each spell has a rank, called its **circle**. You can cast no spell of a circle above your **Mystic Level**: the number of times that you have chosen Mystic as your Feature, or special talent.

          Casting **from the tome** or a scroll costs no HP, and works in armour. It takes gestures, words and a few undisturbed minutes, so it can seldom be done in a fight.

          Casting **through a Focus** (an orb, wand or staff) takes gestures, words and one action. It serves for prepared spells and signature spells. Only a Focus can cast the minor tricks called **cantrips**. In armour, a Focus works for cantrips alone.

          During a Rest (a short pause) you may **prepare** one spell from your tome for each experience level that you have. Cast through the Focus, it deals you **Spellburn**: {magic.spellburn} HP for each circle, whatever your Armour. A **signature spell** needs no preparing and burns {magic.signature_spellburn} HP for each circle. You choose one each time that you gain a Mystic Level. A **scroll** can be cast in one action as if it were a signature spell, but that destroys it.

          Once your HP run out, Spellburn comes off WIL, and you must pass a WIL Save or suffer **Critical Spellburn**: you are Stunned, and cannot act, for your next turn.
      - text: By an optional rule that this game uses, you also roll for a **magic mishap**.
        when: options.with_mishaps
        continues: true
      - text: >-
          A spell's **ongoing effect** ends if you pass out, cast another spell (a cantrip does not
          count), or take damage and fail a WIL Save. Beings summoned from other planes stay. But a
          **persistent** spell lasts until you end it or cast that same spell anew, and you can keep
          up {magic.persistent_spells} of them for each Mystic Level.
      - text: |
          To **dispel** another Mystic's ongoing effect, use your Focus. It ends unless they pass a WIL Save, which has Advantage if their Mystic Level is above yours. Against a persistent spell the WIL Save is yours to make, with Advantage if your Mystic Level is above its circle. If you fail, the spell holds and you lose WIL: from `d2` for a cantrip up to `d12` for the fifth circle.
        only: full

  - id: mishaps
    title: Magic mishaps
    icon: star
    about: what happens when magic goes wrong, with its colours and body parts
    when: options.with_mishaps
    parts:
      - table: magic-mishaps

  - id: crafting
    title: Making magic gear
    icon: book
    about: foci, scrolls and tomes, and the chance that a scroll works
    parts:
      - text: >-
          With time and money, a Mystic can make the tools of the trade. A **Focus** also needs a
          fitting object to start from.
      - columns: [To make, Cost, Days]
        rows:
          - [Focus, "{crafting.focus.cost}", "{crafting.focus.days}"]
          - ["Tome, from scrolls", "{crafting.tome.cost}", "{crafting.tome.days}"]
        computed: crafting.scrolls
        only: full
      - columns: [To make, Cost, Days]
        rows:
          - [Focus, "{crafting.focus.cost}", "{crafting.focus.days}"]
          - ["Scroll, for each circle", "{crafting.scroll.cost}", "{crafting.scroll.days}"]
          - ["Tome, from scrolls", "{crafting.tome.cost}", "{crafting.tome.days}"]
        only: brief
      - text: >-
          For a **scroll**, add {crafting.base_chance} to your Mystic Level (the number of times that
          you have taken the Mystic Feature), and take away the spell's circle (its rank). The scroll works
          if `d{crafting.die}` rolls no higher than that. A failure uses up the materials all the same.
      - computed: crafting.scroll_chances
        note: The chance in {crafting.die}, by Mystic Level.
        only: full
      - text: >-
          A **new spell** needs the referee's leave, rare ingredients, and at least
          {crafting.new_spell_times|of the money and time} that its scroll would take.
