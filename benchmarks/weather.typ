// Our month pages from our JSON: the same cells, but with no text fitting and a plainer legend.
#let data = json(sys.inputs.data)
#let accent = rgb("#8c2a1c")
#let icon(name, side) = box(image("../templates/icons/" + name + ".svg", width: side))
#set page(margin: 15mm, footer: context [
  #data.title #h(1fr) #counter(page).display("1 / 1", both: true)
])
#set text(font: "Fira Sans", stretch: 75%, size: 8pt)
#show heading: set text(font: "Cinzel", size: 20pt, fill: accent)

#let day-cell(cell) = if cell == none or cell.index == none [] else {
  let day = data.days.at(cell.index)
  text(font: "Cinzel", 15pt, weight: "bold", str(cell.day))
  h(1fr)
  for moon in day.moons { box(circle(radius: 1.8mm, fill: luma(moon.shape * 16))) }
  if "sky" in day [
    #icon(day.counts_as.sky, 9.8mm) \
    *#day.sky*, #day.temperature \
    #day.wind_force, #day.wind_direction \
    sail #day.sail_text, land #day.land_text
  ]
}

#for month in data.months {
  pagebreak(weak: true)
  heading[#month.name #month.year]
  table(columns: (1fr,) * 7, rows: (auto, 33mm), stroke: 0.5pt + gray,
    ..data.calendar.weekdays.map(name => table.cell(fill: accent, text(fill: white, name))),
    ..month.rows.map(row => row.cells.map(day-cell)).flatten())
  if "legend" in data {
    for sky in ("clear", "cloudy", "overcast", "drizzle", "fog", "rain") [#icon(sky, 1em) #sky ]
  }
}
