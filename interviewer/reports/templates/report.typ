// All text arrives as JSON strings, which Typst never reads as markup.
#let report = json(bytes(sys.inputs.page))
#let style = json(bytes(sys.inputs.style))
#let ink(tone) = rgb(style.ink.at(tone))
#let wash(tone) = rgb(style.wash.at(tone))
#let rule = 0.5pt + wash("muted")
#let faint(body) = text(size: 8pt, fill: ink("muted"), body)

#set document(title: style.name)
#set text(font: style.font, size: 9.5pt, lang: report.language, fill: ink("plain"), cjk-latin-spacing: none)
#set par(leading: 0.7em, spacing: 0.95em)
#set list(spacing: 0.85em)
#set page(
  paper: "a4",
  margin: (x: 18mm, top: 17mm, bottom: 20mm),
  footer: context faint[#style.footer #h(1fr) #counter(page).display("1 / 1", both: true)],
)
#show heading.where(level: 1): it => block(
  width: 100%, above: 17pt, below: 9pt, inset: (bottom: 5pt), stroke: (bottom: rule), sticky: true,
  text(size: 12pt, it.body),
)
#show heading.where(level: 2): set text(size: 10pt)
#show heading.where(level: 2): set block(above: 19pt, below: 9pt)
// A long address or token has nowhere to break, and would run off the page.
#show regex("[^\s\p{Hangul}\p{Han}\u{200B}]{24,}"): it => it.text.clusters().chunks(4).map(array.join).join(box())

#let bar(it) = (
  [#it.label #if it.note != "" [\ #faint(it.note)]],
  ..if it.share == none { (faint(it.value), []) } else {
    (
      block(width: 100%, height: 8pt, fill: wash("muted"), {
        place(rect(width: it.share * 100%, height: 8pt, fill: ink(it.tone)))
        if it.minimum > 0 {
          place(dx: it.minimum * 100%, dy: -3pt, rect(width: 1.2pt, height: 14pt, fill: ink("plain")))
        }
      }),
      align(right, text(weight: "bold", fill: ink(it.tone), it.value)),
    )
  },
)

#let cell(it) = text(
  fill: ink(it.tone), weight: if it.tone in ("plain", "muted") { "regular" } else { "bold" }, it.text,
)

// A short row stays on one page; a long one has to be able to run on to the next.
#let row(cells) = {
  let long = cells.any(it => it.text.len() > 500 or it.text.split("\n").len() > 10)
  cells.map(it => table.cell(breakable: long, cell(it)))
}

#let draw = (
  heading: it => heading(level: it.level, it.text),
  paragraph: it => par(if it.tone == "muted" { faint(it.text) } else { it.text }),
  notice: it => block(
    width: 100%, inset: (x: 9pt, y: 7pt), fill: wash(it.tone), stroke: (left: 2.5pt + ink(it.tone)),
    text(size: 9pt, fill: ink(it.tone), it.lines.join(linebreak())),
  ),
  tiles: it => grid(
    columns: (1fr,) * it.tiles.len(), column-gutter: 8pt, inset: 10pt,
    ..it.tiles.map(tile => grid.cell(fill: wash(tile.tone), stack(
      spacing: 8pt,
      faint(tile.label),
      text(size: 13.5pt, weight: "bold", fill: ink(tile.tone), tile.value),
      ..if tile.note != "" { (faint(tile.note),) },
    ))),
  ),
  chart: it => {
    set par(leading: 0.5em)
    grid(columns: (2fr, 3fr, 24pt), column-gutter: 10pt, row-gutter: 9pt, align: horizon, ..it.bars.map(bar).flatten())
  },
  bullets: it => list(..it.items),
  columns: it => block(above: 17pt, grid(
    columns: (1fr,) * it.columns.len(), column-gutter: 18pt,
    ..it.columns.map(column => {
      heading(text(fill: ink(column.tone), column.title))
      list(..column.items)
    }),
  )),
  result: it => block(sticky: true, below: 11pt, {
    box(
      inset: (x: 5pt), outset: (y: 3.5pt), radius: 2pt, fill: wash(it.tone),
      text(size: 9pt, weight: "bold", fill: ink(it.tone), it.text),
    )
    h(7pt)
    faint(it.note)
  }),
  answer: it => block(
    width: 100%, inset: (left: 10pt, y: 3pt), stroke: (left: 2pt + wash("muted")),
    for span in it.spans {
      if span.highlighted {
        highlight(fill: rgb(style.highlight), top-edge: 0.95em, bottom-edge: -0.25em, span.text)
      } else { span.text }
    },
  ),
  table: it => {
    set text(size: 8.5pt)
    table(
      columns: it.widths.map(width => width * 1fr), inset: (x: 5pt, y: 6pt), stroke: (x: none, y: rule),
      ..if it.header != () {
        (table.header(..it.header.map(label => table.cell(fill: wash("plain"), strong(faint(label))))),)
      },
      ..it.rows.map(row).flatten(),
    )
  },
)

#block(below: 14pt, stack(
  spacing: 9pt,
  text(weight: "bold", fill: ink("accent"), report.kicker),
  text(size: 20pt, weight: "bold", report.title),
  ..if report.subtitle != "" { (text(size: 11pt, report.subtitle),) },
))
#for (index, each) in report.blocks.enumerate() {
  let drawn = draw.at(each.kind)(each)
  // A heading and the note under it never end a page.
  let note = each.kind == "paragraph" and each.tone == "muted" and report.blocks.at(index - 1).kind == "heading"
  if note { block(sticky: true, drawn) } else { drawn }
}
