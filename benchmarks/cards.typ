// Our cards from our JSON: the same parts, but with no text fitting, crop marks or bookmarks.
#let deck = json(sys.inputs.data)
#let accent = rgb("#8c2a1c")
#let icon(name) = box(image("../templates/icons/" + name + ".svg", width: 4.6mm))
#set page(margin: (x: 10.5mm, y: 16mm), footer: context [
  #deck.title #h(1fr) #counter(page).display("1 / 1", both: true)
])
#set text(font: ("Alegreya Sans", "Noto Emoji"), size: 9pt)
#set par(leading: 0.45em, spacing: 0.7em)
#set block(spacing: 0pt)

#let face(card) = block(width: 63mm, height: 88mm, fill: accent, inset: 2.5mm, {
  block(width: 100%, height: 100%, fill: rgb("#f7f1e5"), radius: 1.4mm, clip: true, {
    block(width: 100%, height: 8.4mm, fill: accent, inset: 1mm, {
      text(font: "Cinzel", 11pt, fill: white, weight: "bold", card.name)
      place(top + right, box(fill: white, radius: 1.2mm, inset: 1.5mm)[*#card.points* pts])
    })
    block(width: 100%, height: 32mm, fill: rgb("#e8dcc6"), align(center + horizon, {
      circle(radius: 13mm, fill: white, stroke: accent, text(40pt, fill: accent, card.symbol))
    }))
    table(columns: (1fr,) * card.stats.len(), fill: white, stroke: 0.2mm + accent, align: center,
      ..card.stats.map(stat => text(font: "Fira Sans", stretch: 75%, weight: "bold")[
        #icon(stat.icon) #text(21pt, stat.text) \ #stat.label
      ]))
    pad(1.7mm, {
      for ability in card.abilities { par[#text(fill: accent)[*#ability.name.*] #ability.text] }
      align(center, par(emph(card.flavour)))
    })
    place(bottom + center, dy: -1mm, text(7pt, card.cost.working))
  })
})

#grid(columns: 3, ..deck.cards.map(card => (face(card),) * card.count).flatten())
