about: Clean and large, for easy reading

ink: "#000000"
muted: "#333333"
accent: "#17406b"
on-accent: "#ffffff"
band: "#17406b"
shade: "#d5e0ec"
tint: "#eff4f9"
rule: "#7f8fa1"

display-font: '"Fira Sans Condensed", "Alegreya Sans", dicepress-fallbacks'
text-font: '"Fira Sans Condensed", "Alegreya Sans", dicepress-fallbacks'
label-font: '"Fira Sans Condensed", "Alegreya Sans", dicepress-fallbacks'

title: 27pt
heading: 17pt
subheading: 15pt
text: 14pt
dense: 13pt
small: 11pt
tiny: 8pt
gap: 14pt
row-gap: 2.8pt
