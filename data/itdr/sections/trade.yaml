sections:
  - id: selling
    title: Selling
    icon: gem
    about: buyers, barter and haggling, for magic items too
    parts:
      - text: >-
          To find a **buyer** for something valuable, roll `d{selling.die}` at or under the number
          below. The same place can be tried again in `{selling.months_to_wait}` months.
        brief: >-
          **Buyer** on `d{selling.die}` at or under the number; try again in
          `{selling.months_to_wait}` months.
      - computed: selling.buyers
      - text: >-
          Take that number from {selling.die}: if a second `d{selling.die}` is at or under what is
          left, the buyer offers **barter** and no coin. Then make a WIL Save to haggle.
        brief: >-
          **Barter:** ({selling.die} − number)-in-{selling.die}. **WIL Save:** fail
          ×{selling.shares.failed} price, pass ×{selling.shares.passed}, {selling.margin} or more
          under ×{selling.shares.excelled}.
      - columns: [WIL Save, Price paid]
        rows:
          - [Failed, "×{selling.shares.failed}"]
          - [Passed, "×{selling.shares.passed}"]
          - ["Passed by {selling.margin} or more", "×{selling.shares.excelled}"]
        only: full
      - text: >-
          **Magic** is harder to sell. Both the search and the Save are at Disadvantage, and barter
          is likelier by {selling.magic_barter}-in-{selling.die}.†
        brief: >-
          **Magic:** search and Save at Disadvantage; barter {selling.magic_barter|signed}.†
      - columns: [Magic item, Worth for each circle]
        each: selling.magic_prices
        row: ["{name}", "`{roll}` × {times}"]
        note: The referee prices any other magic item.
        only: full

  - id: crafting
    title: Making magic gear
    icon: book
    about: foci, scrolls and tomes, and the chance that a scroll works
    parts:
      - text: >-
          With time and money, a Mystic can make the tools of the trade. A **focus** also needs a
          fitting object to start from. A **tome** is finished scrolls, bound as one book.
        only: full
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
          A **scroll** works if `d{crafting.die}` is at or under {crafting.base_chance} + the
          Mystic's level − the circle. A failure uses up the materials all the same.
        brief: >-
          A scroll works on `d{crafting.die}` at or under {crafting.base_chance} + level − circle;
          pay either way. New spell: ×{crafting.new_spell_times} or more.
      - computed: crafting.scroll_chances
        note: The chance in {crafting.die}, by the Mystic's level.
        only: full
      - text: >-
          **A new spell** needs the referee's leave, rare ingredients, and no less than
          {crafting.new_spell_times} times a scroll's money and time.
        only: full
