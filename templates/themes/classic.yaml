about: The look of a rule book, in black and oxblood

# Stylesheets read each value as var(--name), and templates as look.name.
ink: "#211c18"
muted: "#5f564d"        # secondary text
accent: "#8c2a1c"
on-accent: "#ffffff"    # text on a band
band: "#8c2a1c"         # behind table headings
shade: "#e8dcc6"        # fills in drawings, and marked cells
tint: "#f6f0e4"         # alternate rows and panels
rule: "#b3a58c"         # thin lines

display-font: Cinzel, "Alegreya Sans", "Fira Sans Condensed", dicepress-fallbacks
text-font: '"Alegreya Sans", "Fira Sans Condensed", dicepress-fallbacks'
label-font: '"Fira Sans Condensed", "Alegreya Sans", dicepress-fallbacks'

title: 25pt
heading: 13.5pt
subheading: 12pt
text: 11pt
dense: 10.5pt           # tables
small: 9pt              # labels, notes and the footer
tiny: 7pt               # the least on a card or in a calendar cell
gap: 12pt               # between sections
row-gap: 2.4pt          # above and below a table row
