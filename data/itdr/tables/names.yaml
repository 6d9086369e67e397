# These are our own invention, and no part of the game's rules.
tables:
  - id: names
    title: Names
    rows: ["[[given-names]] [[family-names]]"]
  - id: given-names
    title: Given names
    rows: [
      Aldith, Anselm, Avice, Barnaby, Berrin, Brisa, Cadoc, Calla, Corvin, Dagna,
      Demelza, Dunstan, Edda, Emeric, Eskil, Fenna, Ferrant, Gervase, Gisla, Godric,
      Hamon, Hesper, Hilde, Idony, Ingram, Isaut, Jessamy, Jorund, Kerensa, Kolbein,
      Lambert, Linnet, Lovel, Mabyn, Marrec, Merrin, Nesta, Nicol, Odile, Orrin,
      Osgar, Perrin, Petra, Quenna, Rafe, Rohese, Runa, Sabeth, Sefton, Sunniva,
      Talan, Tamsin, Tibalt, Ulla, Urien, Vesna, Warin, Wenna, Yorath, Ysolde,
    ]
  - id: family-names
    title: Family names
    rows: [
      Applegarth, Ashlock, Barleymow, Bellwether, Blackthorn, Brackwater, Candlewick, Cinderby, Coldharbour, Crowfoot,
      Dimmock, Dunnage, Eelbrook, Elderkin, Fallowby, Farthing, Fennick, Flintlow, Gallowglass, Goosegrass,
      Greyling, Hallowell, Harrowby, Hobnail, Inchbald, Ironmonger, Kettleby, Knapweed, Larkrise, Longacre,
      Lowtide, Marlpit, Mossop, Nettlebed, Nightjar, Oakhanger, Otterburn, Pennywhistle, Pikestaff, Quarrel,
      Quillon, Ravensgill, Rushlight, Saltmarsh, Sedgewick, Sloeberry, Stonecrop, Tallow, Tanglewood, Thackray,
      Underbough, Upwater, Vetch, Wainscot, Whinfell, Winterbourne, Withy, Woolsack, Yarrow, Yewdale,
    ]
  - id: pet-names
    title: Names for pets
    rows: [
      Admiral, Biscuit, Bramble, Button, Cinder, Clove, Duchess, Fidget, Gristle, Juniper,
      Mischief, Mustard, Nutmeg, Parson, Pickle, Scraps, Sixpence, Soot, Thimble, Turnip,
    ]
