about: Pure black on white, with no filled areas

ink: "#000000"
muted: "#000000"
accent: "#000000"
on-accent: "#000000"
band: "#ffffff"
shade: "#ffffff"
tint: "#ffffff"
rule: "#000000"

display-font: Cinzel, "Alegreya Sans", "Fira Sans Condensed", dicepress-fallbacks
text-font: '"Alegreya Sans", "Fira Sans Condensed", dicepress-fallbacks'
label-font: '"Fira Sans Condensed", "Alegreya Sans", dicepress-fallbacks'

title: 25pt
heading: 13.5pt
subheading: 12pt
text: 11pt
dense: 10.5pt
small: 9pt
tiny: 7pt
gap: 12pt
row-gap: 2.4pt
