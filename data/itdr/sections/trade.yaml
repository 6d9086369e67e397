sections:
  - id: selling
    title: Selling
    icon: gem
    about: buyers, barter and haggling, for magic items too
    parts:
      - text: >-
          An everyday item may sell at {selling.shares.passed|factor price}. For a costly one, roll
          `d{selling.die}`: you find a **buyer** if it is no higher than the number below. You can
          try the same place again after {selling.months_to_wait|month/months}.
      - computed: selling.buyers
      - text: |
          Take that number from {selling.die}. If a second `d{selling.die}` is no higher than what is left, the buyer offers **barter** and no coin.

          Make a WIL Save to **haggle**. You get {selling.shares.failed|of the price} if you fail, {selling.shares.passed|of the price} if you pass, and {selling.shares.excelled|factor price} if you roll {selling.margin} or more under your WIL.

          For a **magic item**, both the search and the Save have Disadvantage.
      - text: Barter is likelier too, by {selling.magic_barter|chance/chances} in {selling.die}†.
        when: selling.magic_barter
        continues: true
      - columns: [Magic item, Worth for each circle of its spell]
        computed: selling.magic_worth
        note: The referee prices any other magic item.
        only: full
